import { type Day, startOfDay } from '../../domain/dates';

export interface Clock {
  /** Moves to opening time on that day. */
  openOn(day: Day): void;
  wait(minutes: number): void;
}

const MINUTE_MS = 60_000;
const OPENING_MINUTE = 7 * 60 + 30;

/**
 * Runs `work` with the process's `Date` set back, so that the app stamps and checks each request as of
 * the day on which it happens. The clock never passes the real time. Nothing may be listening meanwhile.
 */
export async function withClock(work: (clock: Clock) => Promise<void>): Promise<void> {
  const RealDate = Date;
  let time = RealDate.now();
  const now = (): number => Math.min(time, RealDate.now());
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, values) => Reflect.construct(target, values.length > 0 ? values : [now()]),
    get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
  });
  try {
    await work({
      openOn: (day) => (time = startOfDay(day).getTime() + OPENING_MINUTE * MINUTE_MS),
      wait: (minutes) => (time += minutes * MINUTE_MS),
    });
  } finally {
    globalThis.Date = RealDate;
  }
}

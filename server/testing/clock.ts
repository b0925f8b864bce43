import { onTestFinished, vi } from 'vitest';
import { startOfDay, today } from '../../domain/dates';

/** Moves the clock on for the rest of this test. Timers stay real. */
export function passMinutes(minutes: number): void {
  vi.useFakeTimers({
    toFake: ['Date'],
    now: Date.now() + Math.round(minutes * 60_000),
    shouldAdvanceTime: true,
  });
  onTestFinished(() => void vi.useRealTimers());
}

export function passDays(days: number): void {
  passMinutes(days * 24 * 60);
}

/** For a test that passes time and must stay in its day. */
export function setClockToNoon(): void {
  passMinutes((startOfDay(today()).getTime() - Date.now()) / 60_000 + 12 * 60);
}

/** A payment code holds its record's millisecond. With this, a picture of one is the same in every run. */
export function stopClockOnTheMinute(): void {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date().setUTCSeconds(0, 0) });
  onTestFinished(() => void vi.useRealTimers());
}

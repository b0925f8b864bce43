import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { addDays, dayOf, startOfDay } from '../../domain/dates';

/** Work that takes up to `seconds` counts on one today. If Vietnam's would end meanwhile, it waits for the next. */
export async function waitOutMidnight(seconds: number): Promise<void> {
  const midnight = startOfDay(addDays(dayOf(new Date(vi.getRealSystemTime())), 1)).getTime();
  const left = () => midnight - vi.getRealSystemTime();
  while (left() > 0 && left() < seconds * 1_000) await sleep(left());
}

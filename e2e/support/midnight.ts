import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, startOfDay, today } from '../../domain/dates';

const LONGEST_TEST_MS = 4 * 60_000;

/** A test compares its own "today" with the server's and the browser's, so none starts just before the day turns. */
export async function keepClearOfMidnight(): Promise<void> {
  const day = today();
  const left = () => startOfDay(addDays(day, 1)).getTime() - Date.now();
  while (left() > 0 && left() < LONGEST_TEST_MS) await sleep(left());
}

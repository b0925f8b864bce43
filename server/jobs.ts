import {
  applyDueChanges,
  FEED_TICK_MS,
  forgetOldSessions,
  pollDueFeeds,
  startBackupJobs,
  startInvoiceJobs,
} from './areas';
import { clockLeap, followClock } from './db/clock';
import { forgetOldDeletions } from './http/changes';
import type { Services } from './http/context';
import { forgetOldKeys } from './http/idempotency';
import { sumLedgers } from './ledgers/sums';

const MINUTE_MS = 60_000;

/** A report reads this many entries in a moment, and a sale hardly notices the summing of as many. */
const FEW_ENTRIES = 500;

/** A start waits for the sums, which after an upgrade take in the whole history. */
async function startSumming({ database, background }: Services): Promise<void> {
  let summing: Promise<unknown> | undefined;
  await background.run(() => sumLedgers(database, { behind: FEW_ENTRIES, size: 100 * FEW_ENTRIES }));
  background.every(
    MINUTE_MS,
    () =>
      (summing ??= sumLedgers(database, { behind: FEW_ENTRIES, size: FEW_ENTRIES }).finally(
        () => (summing = undefined),
      )),
  );
}

/** Each job is safe to run in several processes at once. */
export async function startJobs(services: Services): Promise<void> {
  const { database, background } = services;
  // What a wrong date would do for good waits while the clock is in doubt.
  const onTrustedClock = (job: () => Promise<void>) => async (): Promise<void> => {
    if (!(await clockLeap(database.reader))) await job();
  };
  background.run(() => followClock(database));
  background.every(MINUTE_MS, () => followClock(database));
  const changePrices = onTrustedClock(() => applyDueChanges(database));
  await changePrices();
  background.every(MINUTE_MS, changePrices);
  await startSumming(services);
  startInvoiceJobs(services);
  background.every(FEED_TICK_MS, () => pollDueFeeds(services));
  await startBackupJobs(services);
  background.every(
    60 * MINUTE_MS,
    onTrustedClock(() =>
      database.write(async (db) => {
        await forgetOldKeys(db);
        await forgetOldSessions(db);
        await forgetOldDeletions(db);
      }),
    ),
  );
}

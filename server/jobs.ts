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

const MINUTE_MS = 60_000;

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

import type { Services } from './http/context';
import { forgetOldKeys } from './http/idempotency';
import { applyDueChanges } from './modules/price-changes';
import { forgetOldSessions } from './modules/session';

const MINUTE_MS = 60_000;

/** Each job is safe to run in several processes at once. */
export async function startJobs({ database, background }: Services): Promise<void> {
  await applyDueChanges(database);
  background.every(MINUTE_MS, () => applyDueChanges(database));
  background.every(60 * MINUTE_MS, () =>
    database.write(async (db) => {
      await forgetOldKeys(db);
      await forgetOldSessions(db);
    }),
  );
}

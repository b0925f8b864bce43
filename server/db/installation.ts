import type { Db } from './types';

/** Serialises what spans stores: accounts, roles, sign-in throttles and the first set-up. */
export async function lockInstallation(db: Db): Promise<void> {
  await db.selectFrom('installation').select('id').forNoKeyUpdate().execute();
}

import type { Database } from '../db/types';
import { resetByOperator } from '../modules/session';
import { clearProviderPasswords } from '../modules/stores';
import { loadSecretBox } from '../runtime/secrets';
import type { Settings } from '../runtime/settings';
import { StartUpError } from '../runtime/start-up-error';
import { openStorage } from '../runtime/storage';

async function withDatabase<Result>(
  settings: Settings,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openStorage(settings);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

export async function resetPassword(settings: Settings, userName: string | undefined): Promise<void> {
  if (!userName) throw new StartUpError('Name the account: npm run reset-password -- <user name>');
  const password = await withDatabase(settings, (database) => resetByOperator(database, userName));
  if (!password) throw new StartUpError(`No account has the user name "${userName}".`);
  console.log(`The new password of ${userName} is ${password}`);
}

export async function adoptSecretKey(settings: Settings): Promise<void> {
  await withDatabase(settings, (database) =>
    database.write((db) => clearProviderPasswords(db, loadSecretBox(settings))),
  );
  console.log(
    "The stores' provider passwords are cleared, and this database now uses the present secret key.",
  );
}

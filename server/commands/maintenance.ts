import { clearProviderPasswords, loadSecretBox } from '../runtime/secrets';
import { readSettings } from '../runtime/settings';
import { StartUpError } from '../runtime/start-up-error';
import { withExistingStorage } from '../runtime/storage';
import { resetByOperator } from '../areas';
import type { Invocation } from './command';

export async function resetPassword({ env, argument: userName }: Invocation): Promise<void> {
  const password = await withExistingStorage(readSettings(env), (database) =>
    resetByOperator(database, userName),
  );
  if (!password) throw new StartUpError(`No account has the user name "${userName}".`);
  console.log(`The new password of ${userName} is ${password}`);
}

export async function adoptSecretKey({ env }: Invocation): Promise<void> {
  const settings = readSettings(env);
  await withExistingStorage(settings, (database) =>
    database.write((db) => clearProviderPasswords(db, loadSecretBox(settings))),
  );
  console.log('The saved provider passwords are cleared, and this database now uses the present secret key.');
}

import { uniqueKey } from '../../../../domain/text';
import { countOf, filterBy } from '../../../db/expressions';
import { lockInstallation } from '../../../db/installation';
import { ago, now } from '../../../db/instants';
import type { Database, Db, Row } from '../../../db/types';
import { loadActor } from '../../../http/authenticate';
import { digest, idleCutOff, newToken } from '../../../http/tokens';
import { Refusal, unauthorized } from '../../../messages/refusals';
import { message } from '../../../messages/translate';
import { findByUserName, hashPassword, setPassword, verifyPassword } from '../accounts';
import { accountsOn, forgetOldDevices, rememberDevice } from './devices';
import { mailedPasswordHashes } from './reset';
import type { Credentials } from './schema';

const THROTTLE = { minutes: 15, failuresOfOne: 10, failuresOfAll: 100 };

export interface Origin {
  ip_address: string;
  user_agent: string;
  /** Its cookie. */
  device?: string;
}

export interface Admission {
  access_token: string;
  device: string;
}

const throttleStart = (): string => ago(THROTTLE.minutes * 60_000);

/** Counts as a failure before the password is checked, so that parallel guesses cannot slip past the limit. */
async function openAttempt(
  db: Db,
  userName: string,
  accountId: number | null,
  { device, ...origin }: Origin,
): Promise<number> {
  await lockInstallation(db);
  const name_hash = digest(uniqueKey(userName));
  const isKnown = device && accountId !== null && (await accountsOn(db, device)).includes(accountId);
  const device_hash = isKnown ? digest(device) : null;
  // An account's known devices count apart from their address, which may be everyone's.
  const [all, one] = isKnown
    ? [filterBy('account_id', accountId), filterBy('device_hash', digest(device))]
    : [filterBy('ip_address', origin.ip_address), filterBy('name_hash', name_hash)];
  const failures = await db
    .selectFrom('sign_ins')
    .select([countOf().as('ofAll'), countOf(one).as('ofOne')])
    .where(all)
    .where('device_hash', isKnown ? 'is not' : 'is', null)
    .where((eb) => eb.and({ succeeded: 0, is_forgiven: 0 }))
    .where('created_at', '>', throttleStart())
    // Failures under a clock that ran ahead would otherwise count until that day came.
    .where('created_at', '<', ago(-THROTTLE.minutes * 60_000))
    .executeTakeFirstOrThrow();
  if (failures.ofOne >= THROTTLE.failuresOfOne || failures.ofAll >= THROTTLE.failuresOfAll) {
    throw new Refusal(429, message('too_many_attempts', { minutes: THROTTLE.minutes }));
  }
  const attempt = {
    ...origin,
    name_hash,
    device_hash,
    account_id: accountId,
    succeeded: 0,
    created_at: now(),
  } as const;
  return (await db.insertInto('sign_ins').values(attempt).returning('id').executeTakeFirstOrThrow()).id;
}

/** The account's own password, then any mailed ones. */
async function validHashes(db: Db, account: Row<'accounts'> | undefined): Promise<string[]> {
  if (!account) return [];
  return [
    ...(account.password_hash ? [account.password_hash] : []),
    ...(await mailedPasswordHashes(db, account.id)),
  ];
}

async function matchingHash(hashes: string[], password: string): Promise<string | undefined> {
  // An unknown name takes as long as a wrong password.
  if (hashes.length === 0) await hashPassword(password);
  for (const hash of hashes) if (await verifyPassword(hash, password)) return hash;
  return undefined;
}

export async function admit(db: Db, account_id: number, device?: string): Promise<Admission> {
  const token = newToken();
  await db
    .insertInto('tokens')
    .values({ token_hash: digest(token), account_id, used_at: now() })
    .execute();
  return { access_token: token, device: await rememberDevice(db, account_id, device) };
}

export async function signIn(
  database: Database,
  { user_name, password }: Credentials,
  origin: Origin,
): Promise<Admission> {
  const claimed = await findByUserName(database.reader, user_name);
  const attemptId = await database.write((db) => openAttempt(db, user_name, claimed?.id ?? null, origin));
  const hash = await matchingHash(await validHashes(database.reader, claimed), password);
  if (!hash) throw unauthorized('wrong_credentials');

  return database.write(async (db) => {
    await lockInstallation(db);
    // The password may have been changed, or a mailed one used, while this one was being checked.
    const account = await findByUserName(db, user_name);
    if (!account || !(await validHashes(db, account)).includes(hash)) throw unauthorized('wrong_credentials');
    if (!(await loadActor(db, account.id))) throw unauthorized('account_locked');
    if (hash !== account.password_hash) await setPassword({ db, actor: null }, account.id, null);
    await db.updateTable('sign_ins').set({ succeeded: 1 }).where('id', '=', attemptId).execute();
    return admit(db, account.id, origin.device);
  });
}

export async function signOut(db: Db, token = ''): Promise<void> {
  await db.deleteFrom('tokens').where('token_hash', '=', digest(token)).execute();
}

/** What a clock that ran ahead stamped would otherwise last, or come alive, when that day comes. */
async function undoClockAhead(db: Db): Promise<void> {
  const tomorrow = ago(-86_400_000);
  await db.updateTable('tokens').set({ used_at: now() }).where('used_at', '>', tomorrow).execute();
  await db.deleteFrom('password_resets').where('created_at', '>', tomorrow).execute();
}

/** Attempts on unknown names serve only the throttle, so they go once it no longer counts them. */
export async function forgetOldSessions(db: Db): Promise<void> {
  await db.deleteFrom('tokens').where('used_at', '<', idleCutOff()).execute();
  await undoClockAhead(db);
  await forgetOldDevices(db);
  await db
    .deleteFrom('sign_ins')
    .where('account_id', 'is', null)
    .where('former_account_id', 'is', null)
    .where('created_at', '<', throttleStart())
    .execute();
}

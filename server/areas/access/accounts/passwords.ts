import { hash, verify } from '@node-rs/argon2';
import type { Db } from '../../../db/types';
import type { Author } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { digest } from '../../../http/tokens';
import { invalid, required } from '../../../messages/refusals';
import { endApiKeys } from '../api-keys';

/** argon2id, the library's default. Normalised, as keyboards compose Vietnamese letters differently. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFC'));
}

export function verifyPassword(passwordHash: string, password: string): Promise<boolean> {
  return verify(passwordHash, password.normalize('NFC'));
}

/** An account that signed in with a mailed password has no old one to give. */
export async function checkOwnPassword(
  { db, actor }: Context,
  oldPassword: string | undefined,
): Promise<void> {
  const { password_hash } = await db
    .selectFrom('accounts')
    .select('password_hash')
    .where('id', '=', actor.id)
    .executeTakeFirstOrThrow();
  if (password_hash === null) return;
  if (!(await verifyPassword(password_hash, required('old_password', oldPassword))))
    throw invalid('old_password', 'wrong_old_password');
}

export async function endSessions(db: Db, accountId: number, keptToken = ''): Promise<void> {
  await db
    .deleteFrom('tokens')
    .where('account_id', '=', accountId)
    .where('token_hash', '!=', digest(keptToken))
    .execute();
}

/** Guesses at a former password say nothing about a new one, so they lock nobody out of it. */
export async function forgiveFailures(db: Db, account_id: number): Promise<void> {
  await db
    .updateTable('sign_ins')
    .set({ is_forgiven: 1 })
    .where((eb) => eb.and({ account_id, succeeded: 0, is_forgiven: 0 }))
    .execute();
}

/**
 * Ends every other sign-in and every mailed password. Null makes the account choose a new password.
 * Unless the account sets it itself, it is a reset, which takes the account back and so ends its API keys too.
 */
export async function setPassword(
  author: Author,
  accountId: number,
  passwordHash: string | null,
  keptToken?: string,
): Promise<void> {
  const { db, actor } = author;
  if (actor?.id !== accountId) await endApiKeys(author, 'by_password_reset', accountId);
  await db.updateTable('accounts').set({ password_hash: passwordHash }).where('id', '=', accountId).execute();
  await db
    .updateTable('password_resets')
    .set({ password_hash: null })
    .where('account_id', '=', accountId)
    .execute();
  await endSessions(db, accountId, keptToken);
  await forgiveFailures(db, accountId);
}

import { randomInt } from 'node:crypto';
import type { Language } from '../../../../domain/languages';
import { localPhone } from '../../../../domain/phone';
import { uniqueKey } from '../../../../domain/text';
import { lockInstallation } from '../../../db/installation';
import { ago, now } from '../../../db/instants';
import type { Database, Db, Row } from '../../../db/types';
import { recordChange } from '../../../http/audit';
import type { Services } from '../../../http/context';
import { addressForMail } from '../../../http/public-address';
import { message, translate } from '../../../messages/translate';
import type { Mailer } from '../../../runtime/mailer';
import { findByUserName, forgiveFailures, hashPassword, setPassword } from '../accounts';
import type { ResetRequest } from './schema';

const VALID_MINUTES = 30;
const MAILS_PER_HOUR = 3;
// No look-alikes, since it is typed from a mail.
const ALPHABET = 'abcdefghjkmnpqrstuvwxyzABCDEFGHJKMNPQRSTUVWXYZ23456789';

function randomPassword(): string {
  return Array.from({ length: 12 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

function resetsSince(
  db: Db,
  accountId: number,
  minutesAgo: number,
): Promise<{ password_hash: string | null }[]> {
  return (
    db
      .selectFrom('password_resets')
      .select('password_hash')
      .where('account_id', '=', accountId)
      .where('created_at', '>', ago(minutesAgo * 60_000))
      // One mailed under a clock that ran ahead would otherwise work until that day came.
      .where('created_at', '<', ago(-minutesAgo * 60_000))
      .execute()
  );
}

export async function mailedPasswordHashes(db: Db, accountId: number): Promise<string[]> {
  return (await resetsSince(db, accountId, VALID_MINUTES)).flatMap(
    ({ password_hash }) => password_hash ?? [],
  );
}

/** Undefined when the account has had its share of mails this hour. */
async function reserveMail(
  db: Db,
  account_id: number,
  password_hash: string,
): Promise<{ id: number } | undefined> {
  await lockInstallation(db);
  if ((await resetsSince(db, account_id, 60)).length >= MAILS_PER_HOUR) return undefined;
  return db
    .insertInto('password_resets')
    .values({ account_id, password_hash, created_at: now() })
    .returning('id')
    .executeTakeFirst();
}

async function mailPassword(
  services: Services,
  mailer: Mailer,
  account: Pick<Row<'accounts'>, 'id' | 'user_name' | 'email'>,
  language: Language,
): Promise<void> {
  const { database } = services;
  const address = await addressForMail(services);
  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  const reset = await database.write((db) => reserveMail(db, account.id, passwordHash));
  if (!reset) return;
  const values = { user_name: account.user_name, password, minutes: VALID_MINUTES };
  try {
    await mailer.send({
      to: account.email,
      subject: translate(language, message('reset_mail_subject', values)),
      text: [
        message('reset_mail_text', values),
        ...(address ? [message('reset_mail_address', { address })] : []),
      ]
        .map((part) => translate(language, part))
        .join('\n\n'),
    });
  } catch (error) {
    // A mail that did not leave is not one of the account's share.
    await database.write((db) => db.deleteFrom('password_resets').where('id', '=', reset.id).execute());
    throw error;
  }
  await database.write((db) => forgiveFailures(db, account.id));
}

export async function mailPasswords(
  services: Services,
  mailer: Mailer,
  { email, phone }: ResetRequest,
  language: Language,
): Promise<void> {
  const holders = await services.database.reader
    .selectFrom('accounts')
    .select(['id', 'user_name', 'email', 'phone'])
    .where((eb) => eb.and({ email_key: uniqueKey(email), status: 1 }))
    .execute();

  const failures: unknown[] = [];
  for (const account of holders.filter((holder) => localPhone(holder.phone) === localPhone(phone)))
    await mailPassword(services, mailer, account, language).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

/** For the operator's command. Gives the new password, or null for an unknown user name. */
export async function resetByOperator(database: Database, userName: string): Promise<string | null> {
  const password = randomPassword();
  const passwordHash = await hashPassword(password);
  return database.write(async (db) => {
    const account = await findByUserName(db, userName);
    if (!account) return null;
    await setPassword({ db, actor: null }, account.id, passwordHash);
    await recordChange(
      { db, actor: null },
      {
        entity: 'account',
        id: account.id,
        storeId: account.store_id,
        label: account.user_name,
        action: 'changed',
        secrets: ['password'],
      },
    );
    return password;
  });
}

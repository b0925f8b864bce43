import type { NodemailerError } from 'nodemailer';
import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { MAIL_SECURITIES } from '../../../../domain/server-settings';
import { lockInstallation } from '../../../db/installation';
import type { Db } from '../../../db/types';
import type { Services } from '../../../http/context';
import { anyText, clearable, Email, fromText, optionalText, refusedWith } from '../../../http/fields';
import { out } from '../../../http/replies';
import { type Route, writeRoute } from '../../../http/route';
import { saveSetting } from '../../../http/save-setting';
import { conflict, invalid, type Refusal, required } from '../../../messages/refusals';
import { message, translate } from '../../../messages/translate';
import { isOwnMachine } from '../../../runtime/addresses';
import { MAIL, type Mailer, type MailServer, typedMailer, variableMailer } from '../../../runtime/mailer';
import type { Settings } from '../../../runtime/settings';
import { readSetting, type Stored } from '../../../runtime/stored-settings';
import { ACCESS, FixedBy, fixedBy, PATH, refuseIfFixed, trialRoute, unreached } from './parts';

const isSender = (text: string): boolean => z.regexes.email.test(/^[^<>,;]*<(.*)>$/.exec(text)?.[1] ?? text);

const MailInput = z.object({
  mail_host: clearable(
    anyText()
      .toLowerCase()
      .refine((text) => z.regexes.hostname.test(text), refusedWith('mail_host_format')),
  ).meta({ description: 'Without one, mail is off' }),
  port: fromText(z.int().min(1).max(65_535)).default(587),
  security: z.enum(MAIL_SECURITIES).default('starttls'),
  user_name: optionalText(),
  mail_password: clearable(z.string().max(LIMITS.note)).meta({
    description: 'Left out, the saved one is used, but only with the same host, port, security and user',
  }),
  sender: clearable(anyText().refine(isSender, refusedWith('invalid_email'))),
});
type MailInput = z.output<typeof MailInput>;

export const MailSettings = z
  .object({
    mail_host: out.maybeText,
    port: z.number(),
    security: z.enum(MAIL_SECURITIES),
    user_name: out.maybeText,
    has_password: z.boolean(),
    sender: out.maybeText,
    fixed_by: FixedBy,
    sender_fixed_by: FixedBy,
  })
  .meta({ id: 'MailSettings' });

function serverAt(url: string): MailServer & { has_password: boolean } {
  const { protocol, hostname, port, username, password } = new URL(url);
  const isTls = protocol === 'smtps:';
  return {
    mail_host: hostname,
    port: Number(port || (isTls ? 465 : 587)),
    security: isTls ? 'tls' : isOwnMachine(url) ? 'none' : 'starttls',
    user_name: decodeURIComponent(username) || null,
    has_password: password !== '',
    sender: null,
  };
}

export async function loadMail(db: Db, settings: Settings): Promise<z.input<typeof MailSettings>> {
  const { value, sealed } = await readSetting(db, MAIL);
  const server = settings.SMTP_URL
    ? serverAt(settings.SMTP_URL)
    : { ...value, has_password: sealed !== null };
  return {
    ...server,
    sender: settings.MAIL_FROM ?? server.sender,
    fixed_by: fixedBy(settings, 'SMTP_URL'),
    sender_fixed_by: fixedBy(settings, 'MAIL_FROM'),
  };
}

async function checked(
  db: Db,
  { settings, secrets }: Services,
  input: MailInput,
): Promise<Stored<MailServer>> {
  refuseIfFixed(fixedBy(settings, 'SMTP_URL'));
  const { mail_host, port, security, user_name = null, mail_password } = input;
  if (!mail_host) return { value: MAIL.schema.parse({}), sealed: null };
  // Each mail holds a password.
  if (security === 'none' && !isOwnMachine(`smtp://${mail_host}`))
    throw invalid('security', 'mail_needs_tls');
  const saved = await readSetting(db, MAIL);
  const sender = settings.MAIL_FROM ? saved.value.sender : required('sender', input.sender);
  const value = { mail_host, port, security, user_name, sender };
  if (mail_password) required('user_name', user_name);
  if (!user_name) return { value, sealed: null };
  if (mail_password) return { value, sealed: secrets.seal(mail_password) };

  const sealed = required('mail_password', saved.sealed);
  if (
    (['mail_host', 'port', 'security', 'user_name'] as const).some((key) => value[key] !== saved.value[key])
  )
    throw invalid('mail_password', 'mail_password_again');
  return { value, sealed };
}

async function mailerFor(services: Services, input: MailInput): Promise<{ mailer: Mailer; host: string }> {
  const { database, settings, secrets } = services;
  const mailer = variableMailer(settings);
  if (mailer) return { mailer, host: new URL(settings.SMTP_URL ?? '').host };
  const { value, sealed } = await checked(database.reader, services, input);
  return {
    mailer: required('mail_host', typedMailer(settings, value, sealed && secrets.open(sealed))),
    host: `${value.mail_host}:${value.port}`,
  };
}

/** It passes on none of the server's words, which could repeat the password. */
function explain(host: string, { code, command, responseCode, message: text }: NodemailerError): Refusal {
  if (code === 'EAUTH' || responseCode === 530) return conflict('mail_sign_in');
  if (code === 'EENVELOPE' || code === 'EMESSAGE')
    return conflict(command === 'RCPT TO' ? 'mail_recipient_refused' : 'mail_sender_refused');
  const isOtherSecurity = code === 'ETLS' || /wrong version|packet length|Greeting never/i.test(text);
  return isOtherSecurity && !/cert/i.test(text)
    ? conflict('mail_security', { host })
    : unreached(host, `${code} ${text}`);
}

export const mailRoutes: Route[] = [
  writeRoute(
    {
      method: 'PUT',
      path: `${PATH}/mail`,
      name: 'saveMailSettings',
      summary: 'Set the server that sends password resets',
      ...ACCESS,
      body: MailInput,
      data: MailSettings,
    },
    async (context, { services, body }) => {
      await lockInstallation(context.db);
      const { value, sealed } = await checked(context.db, services, body);
      await saveSetting(context, MAIL, value, { field: 'mail_password', sealed });
      return loadMail(context.db, services.settings);
    },
  ),
  trialRoute(
    {
      path: `${PATH}/mail/test`,
      name: 'testMailSettings',
      summary: 'Send a mail to `email` through this server, or through that of `SMTP_URL`',
      body: MailInput.extend({ email: Email }),
    },
    async ({ services, body, language }) => {
      const { mailer, host } = await mailerFor(services, body);
      const text = translate(language, message('mail_test_text'));
      await mailer.send({ to: body.email, subject: text, text }).catch((error: NodemailerError) => {
        throw explain(host, error);
      });
      return message('mail_test_sent', { email: body.email });
    },
  ),
];

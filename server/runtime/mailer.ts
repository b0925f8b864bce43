import type { SMTPTransportOptions } from 'nodemailer';
import { z } from 'zod';
import { MAIL_SECURITIES } from '../../domain/server-settings';
import type { Db } from '../db/types';
import { isOwnMachine } from './addresses';
import type { SecretBox } from './secrets';
import type { Settings } from './settings';
import { readSetting, type StoredSetting } from './stored-settings';

const DEFAULT_SENDER = 'Sokho <no-reply@localhost>';
const PATIENCE = {
  dnsTimeout: 5_000,
  connectionTimeout: 10_000,
  greetingTimeout: 15_000,
  socketTimeout: 30_000,
};

export interface Mailer {
  send(mail: { to: string; subject: string; text: string }): Promise<void>;
}

const MailServer = z.object({
  mail_host: z.string().nullable().default(null),
  port: z.number().default(587),
  security: z.enum(MAIL_SECURITIES).default('starttls'),
  user_name: z.string().nullable().default(null),
  sender: z.string().nullable().default(null),
});
export type MailServer = z.output<typeof MailServer>;

export const MAIL: StoredSetting<MailServer> = { name: 'mail', label: 'SMTP', schema: MailServer };

function mailerOn(server: string | SMTPTransportOptions, from: string): Mailer {
  return {
    async send(mail) {
      const { createTransport } = await import('nodemailer');
      const transport = createTransport(server, { from });
      await transport.sendMail(mail).finally(() => transport.close());
    },
  };
}

/** The server that `SMTP_URL` names, if it is set. */
export function variableMailer({ SMTP_URL, MAIL_FROM = DEFAULT_SENDER }: Settings): Mailer | null {
  if (!SMTP_URL) return null;
  const address = new URL(SMTP_URL);
  // Each mail holds a password, so this goes for a server that asks for none too.
  if (!isOwnMachine(SMTP_URL)) address.searchParams.set('requireTLS', 'true');
  return mailerOn(address.href, MAIL_FROM);
}

/** A server as it is typed on screen. Null while it lacks something. */
export function typedMailer({ MAIL_FROM }: Settings, server: MailServer, pass: string | null): Mailer | null {
  const { mail_host: host, port, security, user_name: user, sender } = server;
  if (!host || (user && !pass)) return null;
  return mailerOn(
    {
      ...PATIENCE,
      host,
      port,
      secure: security === 'tls',
      requireTLS: security === 'starttls',
      ignoreTLS: security === 'none',
      auth: user && pass ? { user, pass } : undefined,
    },
    MAIL_FROM ?? sender ?? DEFAULT_SENDER,
  );
}

/** Null when no mail server is set. */
export async function findMailer(db: Db, settings: Settings, secrets: SecretBox): Promise<Mailer | null> {
  const { value, sealed } = await readSetting(db, MAIL);
  return variableMailer(settings) ?? typedMailer(settings, value, sealed && secrets.open(sealed));
}

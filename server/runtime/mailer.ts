import type { Settings } from './settings';

export interface Mailer {
  send(mail: { to: string; subject: string; text: string }): Promise<void>;
}

/** Null when no mail server is set. */
export async function createMailer({ SMTP_URL, MAIL_FROM }: Settings): Promise<Mailer | null> {
  if (!SMTP_URL) return null;
  const { createTransport } = await import('nodemailer');
  const transport = createTransport(SMTP_URL, { from: MAIL_FROM });
  return {
    async send(mail) {
      await transport.sendMail(mail);
    },
  };
}

import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** A mail's body, out of whichever transfer encoding it came in. */
function bodyOf(message: string): string {
  const [head, ...parts] = message.split('\r\n\r\n');
  const body = parts.join('\r\n\r\n');
  if (/^Content-Transfer-Encoding: base64/im.test(head)) return Buffer.from(body, 'base64').toString();
  const bytes = body
    .replaceAll('=\r\n', '')
    .replace(/=([0-9A-F]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return Buffer.from(bytes, 'latin1').toString();
}

/** A real SMTP server on loopback and without TLS, which keeps what it is sent. */
export async function openMailbox(host = '127.0.0.1') {
  const mails: { to: string; text: string }[] = [];
  const passwords: string[] = [];
  /** The passwords, senders and recipients that it does not take. */
  const refused = new Set<string>();
  const judge = (text: string) => (refused.has(text) ? new Error(`No: ${text}`) : null);
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    authOptional: true,
    allowInsecureAuth: true,
    onAuth({ username, password }, _, done) {
      passwords.push(password);
      done(judge(password), { user: username });
    },
    onMailFrom: ({ address }, _, done) => done(judge(address)),
    onRcptTo: ({ address }, _, done) => done(judge(address)),
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      mails.push({ to: envelope.rcptTo[0].address, text: bodyOf(await text(stream)) });
      done();
    },
  });
  const listener = smtp.listen(0, host);
  // A client that speaks TLS to it.
  smtp.on('error', () => undefined);
  await once(listener, 'listening');
  return {
    mails,
    passwords,
    refused,
    url: `smtp://${host}:${listener.address().port}`,
    close: () => new Promise<void>((closed) => smtp.close(closed)),
  };
}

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

/** A real SMTP server on loopback, which keeps what it is sent. */
export async function openMailbox() {
  const mails: { to: string; text: string }[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      mails.push({ to: envelope.rcptTo[0].address, text: bodyOf(await text(stream)) });
      done();
    },
  });
  const listener = smtp.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return {
    mails,
    url: `smtp://127.0.0.1:${listener.address().port}`,
    close: () => new Promise<void>((closed) => smtp.close(closed)),
  };
}

import { expect, onTestFinished, test } from 'vitest';
import { openMailbox } from '../testing/mail';
import { variableMailer } from './mailer';
import { readSettings } from './settings';

test.for([
  ['SMTP_URL', 'smtp://shop:2024#hush@mail.example.com:587'],
  ['SMTP_URL', 'smtp://shop:hush#1@mail.example.com'],
  ['SMTP_URL', 'smtp://shop:12/hush@mail.example.com'],
  ['SMTP_URL', 'smtps://shop:a@b?hush@mail.example.com'],
  ['SMTP_URL', 'smtp://shop:hush100%@mail.example.com'],
  ['DATABASE_URL', 'postgres://sokho:12#hush@db.example.com/sokho'],
  ['DATABASE_URL', 'postgres://sokho:12/hush@db.example.com/sokho'],
])('%s=%s is refused, without its password', ([name, value]) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} must be written with %23(?!.*hush)`),
  );
});

test.for([
  ['SMTP_URL', 'smtps://shop@example.com:a%23b@mail.example.com:465/?pool=true'],
  ['DATABASE_URL', 'postgres:///sokho?host=/run/postgresql&user=a@b'],
  ['VIETTEL_BASE_URL', 'https://invoices.example.com'],
])('%s=%s is taken', ([name, value]) => {
  expect(readSettings({ [name]: value })[name]).toBe(value);
});

test.for(['http://invoices.example.com', 'nonsense'])(
  'the invoice provider cannot be at %s',
  (VIETTEL_BASE_URL) => {
    expect(() => readSettings({ VIETTEL_BASE_URL })).toThrow(/^VIETTEL_BASE_URL must be .*https/);
  },
);

async function mailThrough(host: string, query = '') {
  const mailbox = await openMailbox(host);
  onTestFinished(mailbox.close);
  const SMTP_URL = mailbox.url.replace('//', '//shop:a%23b@') + query;
  const mailer = variableMailer(readSettings({ SMTP_URL }));
  return { mailbox, sending: mailer.send({ to: 'lan@example.com', subject: 'Hi', text: 'Hi' }) };
}

test('a mail server on this machine needs no TLS', async () => {
  const { mailbox, sending } = await mailThrough('127.0.0.1');
  await sending;
  expect(mailbox.passwords).toEqual(['a#b']);
});

// The second loopback address, which macOS lacks, stands in for another host.
test.skipIf(process.platform === 'darwin').for(['', '?ignoreTLS=true&requireTLS=false'])(
  'another host that offers no TLS gets no password and no mail %s',
  async (query) => {
    const { mailbox, sending } = await mailThrough('127.0.0.2', query);
    await expect(sending).rejects.toThrow(/TLS/);
    expect([mailbox.passwords, mailbox.mails]).toEqual([[], []]);
  },
);

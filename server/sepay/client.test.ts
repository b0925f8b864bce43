import { expect, onTestFinished, test } from 'vitest';
import { startSepay } from '../testing/sepay';
import { connectSepay } from './client';

async function open(timeoutMs?: number) {
  const mock = await startSepay();
  onTestFinished(mock.close);
  const pauses: number[] = [];
  const pace = { turn: async () => undefined, pause: async (ms: number) => void pauses.push(ms) };
  const sepay = connectSepay(mock.url, 'k', pace, timeoutMs);
  const read = () => sepay.transfers({ since_id: null, from: '2026-01-01', page: 1 });
  return { company: mock.company('k'), pauses, sepay, read };
}

test.for([
  [{ amount_in: '1500000.00', amount_out: '0.00' }, { amount: 1_500_000 }],
  [{ transfer_type: 'out', amount_in: null, amount_out: 70 }, { amount: -70 }],
  [{ amount_in: 10.5 }, { amount: null }],
  [{ amount_in: '1.500.000' }, { amount: null }],
  [{ amount_in: 1e18 }, { amount: null }],
  [{ transfer_type: 'out' }, { amount: null }],
  [{ transaction_date: '2026-03-14T17:30:00Z' }, { date: '2026-03-15', time: '00:30' }],
  [
    { transaction_content: null, reference_number: '', accumulated: 0 },
    { note: '', reference: null, balance: null },
  ],
  [{ transaction_content: `a\0${'b'.repeat(5_000)}` }, { note: expect.stringMatching(/^a ?b{1998,1999}$/) }],
])('reads a row as people and banks fill it, case %#', async ([fields, expected]) => {
  const { company, read } = await open();
  company.add({ account_number: '1', bank_name: 'ACB', amount: 5, note: 'x' }, fields);
  expect((await read()).items).toMatchObject([expected]);
});

test('gives up on a provider that is slow', async () => {
  const { company, read } = await open(20);
  company.intercept = () => new Promise(() => undefined);
  await expect(read()).rejects.toMatchObject({ failure: 'no_answer' });
});

test('takes Retry-After as seconds or as a date, and pauses without one too', async () => {
  const { company, read, pauses } = await open();
  for (const value of ['7', new Date(Date.now() + 3_000_000).toUTCString(), 'soon']) {
    company.intercept = () => ({ status: 429, body: {}, headers: { 'retry-after': value } });
    await expect(read()).rejects.toMatchObject({ failure: 'busy' });
  }
  expect(pauses).toEqual([7_000, expect.closeTo(3_000_000, -6), 5_000]);
});

test('follows no redirect, and reads every page of accounts', async () => {
  const { company, sepay, read } = await open();
  for (let n = 0; n < 101; n++) company.accounts.push({ account_number: `${n}`, bank_name: 'ACB' });
  expect(await sepay.accounts()).toEqual(company.accounts);
  company.intercept = () => ({ status: 302, body: '', headers: { location: '/elsewhere' } });
  await expect(read()).rejects.toMatchObject({ failure: 'unreadable' });
  expect(company.calls).toHaveLength(3);
});

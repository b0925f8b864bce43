import { describe } from 'vitest';
import { loadActor } from '../../../http/authenticate';
import { expect, ok, test } from '../../../testing';
import { openAccount, statement as shortFile } from '../../../testing/statements';
import { recordFeed } from '.';

const SATURDAY = '2026-03-14';
const file = (...rows: string[]) =>
  ['Ngày giao dịch,Số tham chiếu,Số tiền,Phí,Số dư,Mô tả', ...rows].join('\n');
const fed = (feed_id: string, amount: number, note: string, more?: object) => ({
  feed_id,
  date: SATURDAY,
  time: '09:00',
  amount,
  note,
  ...more,
});

/** What a feed and a statement say, and the amounts that really moved. CODE is an agent's payment code. */
const CASES = {
  'one reference, written two ways': [
    [fed('a', 500, 'CODE', { reference: '5254.10001' })],
    file('14/03/2026,5254 - 10001,500,,,MBVCB.7.CODE.CT tu 1'),
    [500],
  ],
  'references of their own': [
    [fed('a', 500, 'CODE', { reference: 'FT26073001' })],
    file('14/03/2026,881,500,,,code CODE'),
    [500],
  ],
  'only the balance alike': [
    [fed('a', 500, 'anh Ba', { balance: 900 })],
    file('16/03/2026,,500,,900,IBFT anh Ba'),
    [500],
  ],
  'posted on Monday': [[fed('a', 500, 'CODE')], file('16/03/2026,,500,,,CODE'), [500]],
  'notes that share nothing': [[fed('a', -11, 'SMS')], file('14/03/2026,,-11,,,Thu phi dich vu'), [-11]],
  'three look-alikes, of which the feed has two': [
    [fed('a', 500, 'CODE'), fed('b', 500, 'CODE')],
    file(...Array(3).fill('14/03/2026,,500,,,CODE')),
    [500, 500, 500],
  ],
  'look-alikes with other references': [
    [fed('a', 500, 'CODE', { reference: 'FT1' })],
    file('14/03/2026,FT2,500,,,CODE'),
    [500, 500],
  ],
  'look-alikes at other times': [[fed('a', 500, 'CODE')], file('14/03/2026 15:00,,500,,,CODE'), [500, 500]],
  'look-alikes on other days': [[fed('a', 500, 'CODE')], file('13/03/2026,,500,,,CODE'), [500, 500]],
  'a balance that the feed counts from another start': [
    [fed('a', 500, 'CODE', { balance: 500 })],
    file('14/03/2026,,500,,9000,TKThe :1. CODE'),
    [500],
  ],
  'one balance, and clocks that differ': [
    [fed('a', 500, 'CODE', { balance: 900 })],
    file('14/03/2026 09:25,,500,,900,CODE'),
    [500],
  ],
  'posted after Tết': [
    [fed('a', 500, 'CODE', { date: '2026-02-16' })],
    file('23/02/2026,,500,,,CODE'),
    [500],
  ],
  'look-alikes a working week apart': [[fed('a', 500, 'CODE')], file('20/03/2026,,500,,,CODE'), [500, 500]],
  'look-alikes in an account that is emptied daily': [
    [fed('a', 500, 'CODE', { reference: 'FT2', balance: 500 })],
    file('13/03/2026,FT1,500,,500,CODE'),
    [500, 500],
  ],
  'a fee that the feed has apart': [
    [fed('a', -500, 'tra hang', { reference: 'FT1' }), fed('b', -11, 'phi', { reference: 'FT1' })],
    file('14/03/2026,FT1,-500,-11,,tra hang'),
    [-511],
  ],
  'a fee and its tax, under references of their own': [
    [
      fed('a', -500, 'tra hang', { reference: 'FT1' }),
      fed('b', -10, 'phi', { reference: 'FT2' }),
      fed('c', -1, 'vat', { reference: 'FT3' }),
    ],
    file('14/03/2026,FT1,-500,-11,,tra hang'),
    [-511],
  ],
  'a fee that is in the amount already': [
    [fed('a', -500, 'tra hang', { reference: 'FT1' }), fed('b', -11, 'phi', { reference: 'FT2' })],
    file('14/03/2026,FT0,-7,,2900,sms', '14/03/2026,FT1,-511,11,2389,tra hang'),
    [-7, -511],
  ],
  'a fee that the feed has two days later': [
    [fed('a', -500, 'tra hang'), fed('b', -11, 'phi', { date: '2026-03-16' })],
    file('14/03/2026,FT1,-500,-11,,tra hang'),
    [-511],
  ],
  "a later day's fee that is another transfer's": [
    [fed('a', -700, 'tien dien', { date: '2026-03-16' }), fed('b', -11, 'phi', { date: '2026-03-16' })],
    file('14/03/2026,FT1,-500,-11,,tra hang'),
    [-511, -700, -11],
  ],
  'a fee inside an amount, with no column to say so': [
    [fed('a', -500, 'tra hang'), fed('b', -11, 'phi')],
    file('14/03/2026,FT1,-511,,,IBFT tra hang'),
    [-511],
  ],
  'the same, which the feed never lists': [
    [fed('a', -500, 'tra hang', { reference: 'FT1' })],
    file('14/03/2026,FT1,-511,,,tra hang'),
    [-511],
  ],
  "a fee inside the feed's amount": [
    [fed('a', -511, 'tra hang')],
    file('14/03/2026,FT1,-500,,,tra hang', '14/03/2026,FT2,-11,,,phi'),
    [-511],
  ],
  'two payments of one batch, under one reference': [
    [fed('a', -5_000_000, 'luong', { reference: 'FT1' })],
    file('14/03/2026,FT1,-6000000,,,luong'),
    [-5_000_000, -6_000_000],
  ],
  'two payments that differ only in their amounts': [
    [fed('a', -500, 'tra hang')],
    file('14/03/2026,,-511,,,tra hang'),
    [-500, -511],
  ],
  'a fee that the feed lacks': [
    [fed('a', -500, 'tra hang')],
    file('14/03/2026,FT1,-500,-11,,tra hang'),
    [-511],
  ],
};

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

describe('a feed and a statement count each transfer once, in either order', () => {
  for (const [name, [feed, statement, amounts]] of Object.entries(CASES))
    test(name, async ({ app, shop }) => {
      const actor = await loadActor(app.database.reader, shop.owner.id);
      for (const order of ['feed statement', 'statement feed']) {
        const { payment_code } = await shop.addAgent();
        const transfers = JSON.parse(JSON.stringify(feed).replaceAll('CODE', payment_code));
        const bank = await openAccount(shop.api, { account_number: `7700${order.indexOf('feed')}` });
        const ways = {
          feed: () => app.database.write((db) => recordFeed({ db, actor }, bank.fund_id, transfers)),
          statement: () => ok(bank.send(statement.replaceAll('CODE', payment_code))),
        };
        for (const way of order.split(' ')) await ways[way]();
        const again = [(await ways.feed()).created, (await ways.statement()).created];
        const moved = sum((await bank.lines()).map(({ amount }) => amount));
        const booked = statement.includes('CODE') ? moved : 0;
        expect([order, moved, await bank.balance(), again]).toEqual([order, sum(amounts), booked, [0, 0]]);
      }
    });
});

test.for(['S a b c', 'a S b c', 'a b S c', 'a c S b', 'S a c b'])(
  'a fee and its tax count once when the feed reads them apart: %s',
  async (order, { app, shop }) => {
    const actor = await loadActor(app.database.reader, shop.owner.id);
    const bank = await openAccount(shop.api);
    const read = { a: fed('a', -500, 'tra hang'), b: fed('b', -10, 'phi'), c: fed('c', -1, 'vat') };
    for (const step of `${order} ${order}`.split(' '))
      await (step === 'S'
        ? bank.bring(file('14/03/2026,FT1,-500,-11,,tra hang'))
        : app.database.write((db) => recordFeed({ db, actor }, bank.fund_id, [read[step]])));
    expect(sum((await bank.lines()).map(({ amount }) => amount))).toBe(-511);
  },
);

test('a statement brings the code that a feed lacked, and takes no line of another code', async ({
  app,
  shop,
}) => {
  const bank = await openAccount(shop.api);
  const agents = [await shop.addAgent(), await shop.addAgent(), await shop.addAgent()];
  const [a, b, c] = agents.map(({ payment_code }) => payment_code);
  const actor = await loadActor(app.database.reader, shop.owner.id);
  const transfers = [fed('a', 500, a, { reference: 'FT1' }), fed('c', 70, 'tien hang', { reference: 'FT2' })];
  await app.database.write((db) => recordFeed({ db, actor }, bank.fund_id, transfers));
  await bank.bring(
    file(
      `14/03/2026,FT1,500,,,IBFT ${b}`,
      `14/03/2026,FT1,500,,,IBFT ${a}`,
      `14/03/2026,FT2,70,,,tien hang ${c}`,
    ),
  );
  expect(await Promise.all(agents.map((agent) => shop.debtOf(agent)))).toEqual([-500, -500, -70]);
});

test('a fee counts once, whichever layout has it in its row', async ({ shop }) => {
  const whole = file('14/03/2026,FT1,-500,-11,,tra hang');
  const transfer = ['FT1', -500, 'tra hang', SATURDAY];
  const fee = (reference) => [reference, -11, 'phi', SATURDAY];
  const apart = shortFile([transfer, fee('FT2')]);
  const orders = [
    [whole, apart],
    [apart, whole],
    [shortFile([transfer]), whole, apart],
  ];
  for (const [at, files] of orders.entries()) {
    const bank = await openAccount(shop.api, { account_number: `8800${at}` });
    const moved = async () => sum((await bank.lines()).map(({ amount }) => amount));
    for (const one of [...files, ...files]) await bank.bring(one);
    const once = await moved();
    await bank.bring(shortFile([transfer, fee('FT2'), fee('FT3')]));
    expect([at, once, await moved()]).toEqual([at, -511, -522]);
  }
});

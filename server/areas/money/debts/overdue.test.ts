import { describe } from 'vitest';
import { addDays, firstOfWeek, formatDay, today } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { vietQrPayload } from '../../../../domain/vietqr';
import { daysAgo, expect, expectRefused, ok, test } from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { passDays, stopClockOnTheMinute } from '../../../testing/clock';
import { report, returnsOf } from '../../../testing/documents';
import { codesIn, LACKS_POPPLER, printedText } from '../../../testing/papers';
import { exported } from '../../../testing/sheets';

/** Sells to an agent for an amount that fell due some days ago, from a date 120 days ago. */
async function sellerIn(shop) {
  const service = await shop.addProduct({ kind: 'service', vat: 0 });
  return (agent, amount: number, late: number, date = daysAgo(120)) =>
    shop.sell(agent, [[service, 1, amount]], { date, due_date: daysAgo(late) });
}

test('debts age by days past due beside their age by date, and sort by it', async ({ shop }) => {
  const sell = await sellerIn(shop);
  const [slow, prompt] = [await shop.addAgent(), await shop.addAgent()];
  for (const [index, late] of [0, 1, 30, 31, 60, 61, 90, 91].entries()) await sell(slow, 10 ** index, late);
  await sell(prompt, 50_000_000, -1);
  const ageing = {
    overdue: 11_111_110,
    overdue_1_30: 110,
    overdue_31_60: 11_000,
    overdue_61_90: 1_100_000,
    overdue_over_90: 10_000_000,
  };
  const debts = (query) => report(shop.api, '/agency/debt-report', { has_debt: 1, ...query });
  expect(await debts({ is_overdue: 1 })).toMatchObject({
    ...ageing,
    rows: [{ ...ageing, not_yet_due: 1, age_over_90: 11_111_111, oldest_due_date: daysAgo(91) }],
  });
  for (const [sort_by, first] of [
    ['overdue', slow],
    ['overdue_31_60', slow],
    ['not_yet_due', prompt],
  ])
    expect((await debts({ sort_by, sort_direction: 'desc' })).rows[0].id).toBe(first.id);
  expect(await exported(shop.api, '/agency/export-debt', { is_overdue: 1 })).toMatchObject([
    { Overdue: 11_111_110, 'Not yet due': 1 },
  ]);

  passDays(2);
  expect(await debts({ id: prompt.id })).toMatchObject({ overdue: 50_000_000, not_yet_due: 0 });
});

test('payments, returns and cancellations change what is overdue', async ({ shop }) => {
  const sell = await sellerIn(shop);
  const agent = await shop.addAgent();
  const [first, second] = [await sell(agent, 30_000, 5), await sell(agent, 20_000, 2)];
  const ahead = await sell(agent, 70_000, -5, today());
  const dues = async () =>
    (await ok(shop.api.get('/agency/dues', { sort_by: 'due_date' }))).map((due) => due.remaining);
  const overdue = async () => (await report(shop.api, '/agency/debt-report')).overdue;

  await shop.collect(agent, 4_000, { order_id: ahead.id });
  const loose = await shop.collect(agent, 10_000);
  expect([await dues(), await overdue()]).toEqual([[20_000, 20_000, 66_000], 40_000]);
  await returnsOf(shop.api).post(second, [[0, 1]]);
  await shop.cancelVoucher(loose);
  expect([await dues(), await overdue()]).toEqual([[30_000, 66_000], 30_000]);
  await shop.cancelOrder(first);
  expect([await dues(), await overdue()]).toEqual([[66_000], 0]);
});

test('the dashboard sums what falls due by Sunday both ways, and its lists add up', async ({ shop }) => {
  const sunday = addDays(firstOfWeek(today()), 6);
  const [agent, beer] = [await shop.addAgent(), await shop.addProduct({ vat: 0 })];
  for (const [index, due_date] of [daysAgo(1), today(), sunday, addDays(sunday, 1)].entries()) {
    const terms = { date: daysAgo(5), due_date };
    await shop.buy(shop.supplier, [[beer, 1, 2 * 10 ** index]], terms);
    await shop.sell(agent, [[beer, 1, 3 * 10 ** index]], terms);
  }
  expect((await ok(shop.api.get('/dashboard/attention'))).due_this_week).toEqual({
    until: sunday,
    agents: { count: 2, total: 330, overdue_count: 1, overdue: 3 },
    suppliers: { count: 2, total: 220, overdue_count: 1, overdue: 2 },
  });
  const week = { 'date[startDate]': today(), 'date[endDate]': sunday };
  expect((await shop.api.get('/supplier/dues', week)).body.remaining).toBe(220);
  const keeper = await shop.hire(['dashboard-list', 'inventory-list']);
  expect(await ok(keeper.api.get('/dashboard/attention'))).not.toHaveProperty('due_this_week');
});

test('a reminder lists what is unpaid, and its picture scans as what it asks for', async ({ shop }) => {
  stopClockOnTheMinute();
  const sell = await sellerIn(shop);
  const seller = await shop.hire(ROLE.salesStaff);
  const agent = await shop.addAgent({ name: 'Quán <Út> & "Em"', sales_id: seller.id });
  const remind = async ({ id }, query?) => (await shop.api.get(`/agency/${id}/reminder`, query)).body.data;
  const scan = ({ image }) => codesIn(Buffer.from(image.split(',')[1], 'base64'));
  const qr = (amount, note) => [vietQrPayload({ bin: '970415', accountNumber: '0000000002', amount, note })];
  await sell(shop.walkIn, 5_000, 3);
  expect([await remind(agent), await remind(shop.walkIn)]).toEqual([null, null]);

  await sell(agent, 700_000, -4);
  const late = await sell(agent, 300_000, 14, daysAgo(29));
  await shop.collect(agent, 50_000, { order_id: late.id });
  expect(await remind(agent)).toMatchObject({ has_qr: false });
  await shop.changeStore({ bank_bin: '970415', bank_account_number: '0000000002' });

  const reminder = await ok(seller.api.get(`/agency/${agent.id}/reminder`));
  expect(reminder).toMatchObject({ debt: 950_000, overdue: 250_000, amount: 250_000, has_qr: true });
  for (const words of [
    agent.name,
    `${late.code} ngày ${formatDay(late.date)}: còn 250,000đ, hạn ${formatDay(daysAgo(14))}, quá 14 ngày`,
    'Tổng còn nợ: 950,000đ',
    'STK: 0000000002',
  ])
    expect(reminder.text).toContain(words);
  expect(await scan(reminder)).toEqual(qr(250_000, `${late.payment_code} ${late.code}`));
  expect(await scan(await remind(agent, { all: 1 }))).toEqual(qr(950_000, agent.payment_code));
  await expectRefused(seller.api.get(`/agency/${shop.walkIn.id}/reminder`), 404);
});

describe.skipIf(LACKS_POPPLER)('on paper', () => {
  test("a period's debts have one row a contact, over the stores that the caller has", async ({ shop }) => {
    const [agent, service] = [
      await shop.addAgent({ name: 'Quán Út' }),
      await shop.addProduct({ kind: 'service', vat: 0 }),
    ];
    const branch = await addBranch(shop);
    await shop.sell(agent, [[service, 5]], { date: daysAgo(40) });
    await branch.sell(await branch.agent(agent), [[await branch.product(service), 3]], { date: daysAgo(20) });
    await shop.collect(agent, 7_000, { date: daysAgo(15) });
    await shop.collect(agent, 1_000);
    const date = { startDate: daysAgo(30), endDate: daysAgo(10) };
    const paper = (api) => printedText(api, '/agency/debt-balances', { date });
    expect(await paper(shop.api)).toContain('1 Quán Út 50,000 30,000 7,000 73,000');
    expect(await paper(branch.api)).toContain('1 Quán Út 0 30,000 0 30,000');
  });
});

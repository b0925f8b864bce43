import { readSheet } from 'read-excel-file/node';
import { during, expect, expectRefused, ok, test as base, voucherBody } from '../../../testing';
import { addBranch } from '../../../testing/branches';
import { counterOf } from '../../../testing/counter';
import { returnsOf, transfersOf } from '../../../testing/documents';
import { LACKS_POPPLER, printedText } from '../../../testing/papers';

const MARCH = during('2026-03-01', '2026-03-31');

const test = base.extend({
  async household({ shop }, provide) {
    await shop.changeStore({ is_company: 0 });
    const [rice, agent] = [
      await shop.addProduct({ name: 'Gạo', price: 20_000 }),
      await shop.addAgent({ name: '=Lan' }),
    ];
    await shop.buy(shop.supplier, [[rice, 100, 10_000]], { date: '2026-02-20', invoice_no: '1' });
    await shop.sell(agent, [[rice, 80]], { date: '2026-03-02' });
    await shop.buy(shop.supplier, [[rice, 100, 13_000]], { date: '2026-03-10', invoice_no: '2' });
    const order = await shop.sell(agent, [[rice, 20]], { date: '2026-03-20' });
    /** Each row of the xlsx, as its cells that are not empty. */
    async function book(name: string, query?: object) {
      const rows = await readSheet(
        await ok(shop.api.get('/tax/books/export', { book: name, ...MARCH, ...query })),
      );
      const text = (cell) => (cell instanceof Date ? cell.toISOString().slice(5, 10) : cell);
      return rows.map((row) =>
        row
          .filter((cell) => cell !== null)
          .map(text)
          .join(' | '),
      );
    }
    const values = (range) => ok(shop.api.get('/tax/books/s2d', { product_id: rice.id, ...range }));
    await provide({ ...shop, rice, agent, order, book, values });
  },
});

test("S2d values issues at the month's average, opens at its own closing value, and changes no posting", async ({
  household,
}) => {
  const { values, book, sell, agent, rice, stockOf, api, order } = household;
  expect(await values(MARCH)).toEqual({
    opening_value: 1_000_000,
    in_value: 1_300_000,
    issue_value: 1_150_000,
    closing_value: 1_150_000,
    moving_issue_value: 1_050_000,
    moving_closing_value: 1_250_000,
    closing_difference: -100_000,
  });
  expect(await stockOf(rice)).toEqual({ quantity: 100, value: 1_250_000 });
  expect(await book('s2d')).toEqual(
    expect.arrayContaining([
      'Số dư đầu kỳ | Lon | 10000 | 100 | 1000000',
      'DH000001 | 03-02 | Xuất bán | Lon | 11500 | 80 | 920000 | 20 | 80000',
      'Cộng phát sinh trong kỳ | Lon | 100 | 1300000 | 100 | 1150000',
      'Số dư cuối kỳ | Lon | 11500 | 100 | 1150000',
    ]),
  );
  expect(await values(during('2026-03-02', '2026-03-05'))).toMatchObject({
    issue_value: 920_000,
    closing_value: 80_000,
  });
  expect(await values(during('2026-03-06', '2026-03-31'))).toMatchObject({
    opening_value: 80_000,
    issue_value: 230_000,
  });

  await sell(agent, [[rice, 12]], { date: '2026-04-02' });
  await returnsOf(api).post(order, [[0, 2]], { date: '2026-04-03' });
  expect(await values(during('2026-04-01', '2026-04-30'))).toMatchObject({
    opening_value: 1_150_000,
    issue_value: 115_000,
  });
});

test("goods sent between a taxpayer's stores stay in its book, and those sent to another leave it", async ({
  household,
}) => {
  const { api, rice, values, book } = household;
  const own = await addBranch(household, { is_company: 0 });
  const other = await addBranch(household, { is_company: 0, supplier_tax_code: '092178009990' });
  const [transfers, date] = [transfersOf(api), '2026-03-25'];
  await transfers.post(own, [[rice, 10]], { date });
  await transfers.receive(await transfers.send(own, [[rice, 10]], { date }), { date });
  await transfers.post(other, [[rice, 4]], { date });
  expect(await values(MARCH)).toMatchObject({
    in_value: 1_300_000,
    issue_value: 1_196_000,
    moving_closing_value: 1_200_000,
  });
  expect((await book('s1a')).filter((row) => row.startsWith('Tổng cộng'))).toEqual([
    'Tổng cộng | 2000000',
    'Tổng cộng | 0',
  ]);
});

test('a mistyped purchase that is cancelled after a sale leaves no cost behind', async ({ household }) => {
  const { api, addProduct, buy, sell, supplier, agent } = household;
  const [oil, date] = [await addProduct(), '2026-03-25'];
  const wrong = await buy(supplier, [[oil, 10, 120_000]], { date });
  await sell(agent, [[oil, 5]], { date });
  await buy(supplier, [[oil, 10, 12_000]], { date });
  await household.cancelReceipt(wrong, { date });
  expect(await ok(api.get('/tax/books/s2d', { product_id: oil.id, ...MARCH }))).toMatchObject({
    in_value: 120_000,
    issue_value: 60_000,
    closing_value: 60_000,
    moving_closing_value: 0,
  });
});

test('a bank account that two stores use is one block of S2e', async ({ household }) => {
  const account = {
    bank_bin: '970436',
    bank_account_number: '0000333444555',
    bank_account_name: 'LAM THI BA',
  };
  await household.changeStore(account);
  const branch = await addBranch(household, { is_company: 0, ...account });
  const fields = { category: 'Góp vốn', payment_method: 'banking', date: '2026-03-05' };
  for (const { api } of [household, branch])
    await ok(api.post('/abilities', voucherBody('receipt', 500, fields)));
  expect((await household.book('s2e')).filter((row) => row.startsWith('Tiền gửi cuối'))).toEqual([
    'Tiền gửi cuối kỳ | 1000',
  ]);
});

test('the books of revenue, costs and money agree with the ledgers', async ({ household }) => {
  const { api, book, sell, agent, collect, addProduct, cancelOrder, cancelVoucher, sales, cash } = household;
  const service = await addProduct({ kind: 'service', price: 1_000_000 });
  await sell(agent, [[service, 1_500]], { date: '2026-03-21' });
  await cancelOrder(await sell(agent, [[service, 1]], { date: '2026-03-21' }), { date: '2026-03-22' });
  for (const quantity of [1, 2])
    await counterOf(api).sell([[service, quantity, 1_000_000]], {
      offline: true,
      sold_at: '2026-03-23T03:00:00Z',
    });
  await collect(agent, 700, { date: '2026-02-27' });
  await collect(agent, 9_000, { date: '2026-03-24', payment_method: 'banking' });
  const spend = (value, fields) =>
    ok(
      api.post(
        '/abilities',
        voucherBody('payment', value, { category: 'Điện nước', date: '2026-03-25', ...fields }),
      ),
    );
  await spend(50_000, { invoice_no: '9' });
  await cancelVoucher(await spend(6_000), { date: '2026-03-26' });
  const revenue = (await sales(MARCH)).total_sales;
  const { total_revenue, total_expense, ending_balance } = await cash({ ...MARCH, payment_method: 'cash' });
  const expectRows = async (name, rows, query?) =>
    expect(await book(name, query)).toEqual(expect.arrayContaining(rows));

  await expectRows('s1a', ['03-02 | Bán hàng – =Lan (DH000001) | 1600000', `Tổng cộng | ${revenue}`]);
  await expectRows('s1a', ['03-23 | Bán lẻ tại quầy trong ngày | 3000000', `Tổng cộng | ${revenue}`], {
    by_day: 1,
  });
  await expectRows('s2a', [
    'Tổng cộng (1) | 2000000',
    'DH000004 | 03-22 | Huỷ: Bán hàng – =Lan | -1000000',
    'Tổng cộng (2) | 1503000000',
    'Tổng số thuế GTGT phải nộp | 75170000',
    'Tổng số thuế TNCN phải nộp | 7049000',
  ]);
  expect((await book('s2b')).filter((row) => row.startsWith('Tổng số'))).toEqual([
    'Tổng số thuế GTGT phải nộp | 75170000',
  ]);
  await expectRows('s2c', [
    `1. Doanh thu bán hàng hóa, dịch vụ | ${revenue}`,
    '2. Chi phí hợp lý | 1200000',
    '03-31 | Giá vốn hàng bán tháng 03-2026 | 1150000',
    'd) Chi phí dịch vụ mua ngoài | 50000',
    '4. Tổng số thuế TNCN phải nộp {(4) = (3) x thuế suất} | 225570000',
    'Còn phải nộp, sau miễn, giảm và bù trừ trong năm | 157899000',
  ]);
  await expectRows(
    's2e',
    [
      'Tiền mặt đầu kỳ | 700',
      '03-23 | Bán lẻ tại quầy trong ngày | 3000000',
      `Tổng tiền thu vào trong kỳ | ${total_revenue}`,
      `Tổng tiền chi ra trong kỳ | ${total_expense}`,
      `Tiền mặt tồn cuối kỳ | ${ending_balance}`,
      'Tiền gửi cuối kỳ | 9000',
    ],
    { by_day: 1 },
  );

  const clerk = await household.hire(['taxes-list']);
  for (const name of ['s2c', 's2d'])
    await expectRefused(clerk.api.get('/tax/books/export', { book: name }), 403);
});

test.skipIf(LACKS_POPPLER)(
  'a book is printed in its official layout, in Vietnamese',
  async ({ household }) => {
    const text = await printedText(household.api.with({ 'accept-language': 'en' }), '/tax/books', {
      book: 's2d',
      ...MARCH,
    });
    for (const part of [
      'Mẫu số S2d-HKD',
      'Mã số thuế: 1809990017',
      'A B C D 1 2 3 4 5 6 7 8',
      'từ 01-03-2026 đến 31-03-2026',
      'Số dư cuối kỳ Lon 11,500 100 1,150,000',
    ])
      expect(text).toContain(part);
  },
);

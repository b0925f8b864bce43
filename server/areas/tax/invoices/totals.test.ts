import fc from 'fast-check';
import { sumBy } from '../../../../domain/arithmetic';
import { expect, ok } from '../../../testing';
import { returnsOf } from '../../../testing/documents';
import { agreed, INVOICES, test } from '../../../testing/seller';

const VAT = { template_code: '1/001', invoice_series: 'C26TAA' };
const SALES = { template_code: '2/001', invoice_series: 'C26TBB' };

const sale = fc.record({
  lines: fc.array(
    fc.record({
      milli: fc.oneof(
        fc.integer({ min: 1, max: 300 }).map((whole) => whole * 1_000),
        fc.integer({ min: 3, max: 99_999 }),
      ),
      price: fc.integer({ min: 1, max: 2_000_000 }),
      vat: fc.constantFrom(-2, -1, 0, 5, 8, 10),
      is_gift: fc.constantFrom(false, false, false, true),
    }),
    { minLength: 1, maxLength: 6 },
  ),
  discountPercent: fc.constantFrom(0, 1, 7, 33, 100),
});

test('two lines of 10,005 at 10% have a tax of 2,002', async ({ seller, shop }) => {
  const line = [seller.beer, 1, 10_005];
  await ok(seller.act('create', await shop.sell(seller.agent, [line, line])));
  expect(seller.account.invoices[0].totals).toEqual({ net: 20_010, tax: 2_002, total: 22_012 });
});

test.for([true, false])(
  "a household's discount is in its total, with recomputing %s",
  async (recomputes, { seller, shop }) => {
    seller.account.recomputes = recomputes;
    await shop.changeStore({ ...SALES, is_company: 0 });
    await ok(
      seller.act(
        'create',
        await shop.sell(seller.agent, [[seller.beer, 3, 33_333]], { discount_amount: 10_001 }),
      ),
    );

    const [{ totals, body }] = seller.account.invoices;
    expect(totals.total).toBe(89_998);
    expect(body.itemInfo).toMatchObject([
      { quantity: 3, unitPrice: 29_999.33, itemTotalAmountWithoutTax: 89_998 },
      { itemName: expect.stringContaining('Đơn giá đã trừ chiết khấu') },
    ]);
  },
);

test('an account that allows no decimals in a price gets whole prices with the same total', async ({
  seller,
  shop,
}) => {
  seller.account.priceDecimals = 0;
  const sell = () => shop.sell(seller.agent, [[seller.beer, 3, 33_333]], { discount_amount: 10_001 });
  const order = await sell();
  expect(String(await ok(seller.act('preview', order)))).toContain('98998 VND');
  const invoice = await ok(seller.act('create', order));
  expect(invoice).toMatchObject({
    status: 'issued',
    total: 98_998,
    lines: [
      { quantity: 2, unit_price: 29_999, net: 59_998, tax: 6_000 },
      { quantity: 1, unit_price: 30_000, net: 30_000, tax: 3_000 },
    ],
  });

  const back = await returnsOf(seller.api).post(order, [[0, 3]]);
  await ok(seller.act('adjust', invoice, agreed({ type: 'money', document_id: back.id })));
  seller.account.traps.push('lost_request');
  await ok(seller.act('create', await sell()));
  await seller.runJobAfter(2);
  expect(seller.account.invoices.map(({ totals }) => totals.total)).toEqual([98_998, -98_998, 98_998]);
});

test('cartons, weighed goods, a gift and two rates share both kinds of discount', async ({
  seller,
  shop,
}) => {
  const rice = await shop.stocked(100, 8_000, {
    name: 'Gạo',
    vat: 5,
    alt_units: [{ name: 'Bao', factor: 25 }],
  });
  const order = await shop.sell(
    seller.agent,
    [
      [rice, 3, 412_345, { unit: 'Bao', default_price: 450_000 }],
      [rice, 1.5, 17_001],
      [seller.beer, 7, 10_001],
      [seller.beer, 2, 0, { is_gift: true }],
    ],
    { discount_amount: 12_345 },
  );
  const { lines } = await ok(seller.act('create', order));
  expect(lines).toMatchObject([
    { unit: 'Bao', quantity: 3 },
    { quantity: 1.5 },
    { quantity: 7 },
    { is_gift: true, net: 0 },
  ]);
  expect(seller.account.invoices[0].totals).toMatchObject({ tax: order.total_vat, total: order.total });
});

test("raises a total at the provider that is not the books', until somebody has dealt with it", async ({
  seller,
}) => {
  const { invoice: right } = await seller.invoiced();
  seller.account.totalError = 7;
  const { invoice } = await seller.invoiced();
  await seller.runJobAfter(0.5);

  expect(await seller.read(right)).toMatchObject({ provider_total: 110_000, problem: null });
  expect(await ok(seller.api.get(INVOICES, { problem: 'differing' }))).toMatchObject([
    { id: invoice.id, total: 110_000, provider_total: 110_007 },
  ]);
  expect(await seller.attention()).toMatchObject({ differing: 1 });

  expect(await ok(seller.act('review', invoice))).toMatchObject({ provider_total: 110_007, problem: null });
  expect(await seller.attention()).toMatchObject({ differing: 0 });
  expect(JSON.stringify(await ok(seller.api.get('/audit-trail', { entity: 'invoice' })))).toMatch(
    /Dealt with.*Total at Viettel/,
  );
});

test.for([
  ['a VAT invoice', VAT],
  ['a VAT invoice, prices including VAT', { ...VAT, prices_include_vat: 1 }],
  ["a household's sales invoice", { ...SALES, is_company: 0 }],
  ["a company's sales invoice", SALES],
  ["a company's sales invoice, prices including VAT", { ...SALES, prices_include_vat: 1 }],
] as const)(
  'the totals of %s equal the order, and returning it all in parts brings them to 0',
  async ([, store], { seller, shop }) => {
    await shop.changeStore(store);
    const service = await shop.addProduct({ kind: 'service' });
    const returns = returnsOf(seller.api);
    const expectTotals = ({ total, total_vat }, sign: number) => {
      const tax = store.template_code === VAT.template_code ? total_vat : 0;
      expect(seller.account.invoices.at(-1).totals).toEqual({
        net: sign * (total - tax) + 0,
        tax: sign * tax + 0,
        total: sign * total + 0,
      });
    };

    const property = fc.asyncProperty(sale, async ({ lines, discountPercent }) => {
      const sent = lines.map(({ milli, price, ...fields }) => [
        service,
        milli / 1_000,
        fields.is_gift ? 0 : price,
        fields,
      ]);
      const draft = await shop.draftOrder(seller.agent, sent);
      const discount_amount = Math.floor((draft.sub_total * discountPercent) / 100);
      const order = await shop.approveOrder(
        await ok(shop.api.post('/orders/upsert', { id: draft.id, discount_amount })),
      );
      const invoice = await ok(seller.act('create', order, { confirm_zero_vat: true }));
      expectTotals(order, 1);

      for (const partOf of [(milli) => Math.floor(milli / 3), (milli) => milli - Math.floor(milli / 3)]) {
        const back = await returns.post(
          order,
          lines.map(({ milli }, position) => [position, partOf(milli) / 1_000]),
        );
        const [change] = (await seller.read(invoice)).due;
        await ok(seller.act('adjust', invoice, { type: 'money', ...change }));
        expectTotals(back, -1);
      }
      expect(sumBy((await seller.read(invoice)).chain, ({ total }) => total)).toBe(0);
    });
    await fc.assert(property, { seed: 8, numRuns: 8, endOnFailure: true });
  },
);

import { describe } from 'vitest';
import {
  daysAgo,
  expect,
  expectInvalid,
  expectRefused,
  ok,
  openShop,
  orderBody,
  test,
} from '../../../testing';

describe('totals', () => {
  test('spreads the discount and taxes each line', async ({ shop }) => {
    const [beer, rice] = [
      await shop.stocked(10, 20_000, { vat: 10 }),
      await shop.stocked(10, 5_000, { vat: 8 }),
    ];
    const agent = await shop.addAgent();
    const order = await shop.sell(
      agent,
      [
        [beer, 3, 33_333],
        [rice, 1.5, 9_999],
      ],
      { discount_amount: 1_000 },
    );

    expect(order).toMatchObject({
      order_code: 'DH000001',
      sub_total: 114_998,
      total_vat: 11_103,
      total: 125_101,
      paid: 0,
      payment_status: 0,
      details: [
        { sub_total: 99_999, vat: 10 },
        { sub_total: 14_999, vat: 8 },
      ],
    });
    expect(await shop.debtOf(agent)).toBe(125_101);
    expect(await shop.sales()).toMatchObject({
      total_sales: 113_998,
      total_expenses: 67_500,
    });
  });

  test('the order, the debt and the report agree on tax rounded by line', async ({ shop }) => {
    const beer = await shop.stocked(2, 0, { price: 10_005, vat: 10 });
    const order = await shop.sell(shop.walkIn, [
      [beer, 1],
      [beer, 1],
    ]);
    expect([order.total_vat, (await shop.sales()).total_vat, await shop.debtOf(shop.walkIn)]).toEqual([
      2_002, 2_002, 22_012,
    ]);
  });

  test('an order keeps the way of stating VAT that its store had when it was written', async ({ shop }) => {
    const beer = await shop.stocked(5, 0, { price: 110_000, vat: 10 });
    await shop.changeStore({ prices_include_vat: 1 });
    const { id } = await shop.draftOrder(shop.walkIn, [[beer, 1]]);
    await shop.changeStore({ prices_include_vat: 0 });

    const order = await shop.sell(shop.walkIn, [[beer, 2]], {
      id,
      discount_amount: 11_000,
    });
    // The catalogue's 110,000 is now before VAT, and so 121,000 on this order.
    expect(order).toMatchObject({
      sub_total: 242_000,
      total_vat: 21_000,
      total: 231_000,
    });
    expect((await shop.sales()).total_sales).toBe(210_000);
    expect((await shop.draftOrder(shop.walkIn, [[beer, 1]])).total).toBe(121_000);
  });

  test('a household charges no VAT, whatever is sent', async ({ admin }) => {
    const household = await openShop(admin, { is_company: 0 });
    const beer = await household.stocked(1, 0);
    const order = await household.sell(household.walkIn, [[beer, 1, 10_000, { vat: 10 }]]);
    expect(order).toMatchObject({ total: 10_000, details: [{ vat: 0 }] });
  });

  test("a line takes its unit's price, else the base price times the factor, and a gift is free", async ({
    shop,
  }) => {
    const alt_units = [
      { name: 'Thùng', factor: 24, price: 230_000 },
      { name: 'Lốc', factor: 6 },
    ];
    const beer = await shop.stocked(100, 8_000, { alt_units });
    const order = await shop.sell(shop.walkIn, [
      [beer, 1, undefined, { unit: 'Thùng' }],
      [beer, 2, undefined, { unit: 'Lốc' }],
      [beer, 4, undefined, { is_gift: true }],
    ]);
    expect(order.details.map((line) => line.unit_price)).toEqual([230_000, 60_000, 0]);
    expect(await shop.stockOf(beer)).toEqual({ quantity: 60, value: 480_000 });
  });

  test('editing a product changes nothing of a saved line but its VAT', async ({ shop }) => {
    const beer = await shop.stocked(48, 0, {
      name: 'Bia',
      vat: 10,
      alt_units: [{ name: 'Thùng', factor: 24 }],
    });
    const draft = await shop.draftOrder(shop.walkIn, [[beer, 1, undefined, { unit: 'Thùng' }]]);
    await ok(
      shop.api.put(`/products/${beer.id}`, {
        name: 'Mới',
        price: 1,
        vat: 5,
        alt_units: [{ name: 'Thùng', factor: 12 }],
      }),
    );

    expect((await shop.approveOrder(draft)).details).toMatchObject([
      { inventory_name: 'Bia', unit_price: 240_000, vat: 5 },
    ]);
    expect((await shop.stockOf(beer)).quantity).toBe(24);
  });
});

describe('stock', () => {
  test('a refusal names each short product, counts all its lines and combos, and posts nothing', async ({
    shop,
  }) => {
    const [beer, cola, tea] = [
      await shop.stocked(5, 100, { name: 'Bia' }),
      await shop.stocked(1, 100, { name: 'Cola' }),
      await shop.stocked(9, 100, { name: 'Trà' }),
    ];
    const combo = await shop.addProduct({
      kind: 'combo',
      components: [{ product_id: beer.id, quantity: 2 }],
    });
    const draft = await shop.draftOrder(shop.walkIn, [
      [tea, 1],
      [beer, 2],
      [combo, 2],
      [cola, 3],
    ]);

    const payment = { value: 1_000, payment_method: 'cash' };
    const { status, body } = await shop.api.post(`/orders/approve/${draft.id}`, { payment });
    const errors = Object.values(body.errors).join('\n');
    expect(status).toBe(422);
    expect(errors).toMatch(/Bia\D+6\D+5/);
    expect(errors).toMatch(/Cola\D+3\D+1/);
    expect(errors).not.toContain('Trà');
    expect(await shop.order(draft)).toEqual(draft);
    expect([
      (await shop.stockOf(tea)).quantity,
      await shop.debtOf(shop.walkIn),
      (await shop.cash()).ending_balance,
    ]).toEqual([9, 0, 0]);
  });

  test('a combo costs its goods, and a service costs nothing', async ({ shop }) => {
    const beer = await shop.stocked(10, 8_000);
    const delivery = await shop.addProduct({
      kind: 'service',
      cost_price: 7_000,
    });
    const components = [
      { product_id: beer.id, quantity: 1.5 },
      { product_id: delivery.id, quantity: 1 },
    ];
    const combo = await shop.addProduct({
      kind: 'combo',
      price: 30_000,
      components,
    });
    await shop.sell(shop.walkIn, [
      [combo, 2],
      [delivery, 1],
    ]);

    expect(await shop.sales()).toMatchObject({
      total_sales: 70_000,
      total_expenses: 24_000,
    });
    expect(await shop.stockOf(beer)).toEqual({ quantity: 7, value: 56_000 });
    expect(await shop.stockOf(combo)).toEqual({ quantity: 0, value: 0 });
  });

  test('the last unit takes the last đồng', async ({ shop }) => {
    const beer = await shop.stocked(2, 10_000);
    await shop.buy(shop.supplier, [[beer, 1, 10_001]]);
    await shop.sell(shop.walkIn, [
      [beer, 1],
      [beer, 1],
      [beer, 1],
    ]);
    expect((await shop.sales()).total_expenses).toBe(30_001);
    expect(await shop.stockOf(beer)).toEqual({ quantity: 0, value: 0 });
  });

  test('cancelling brings the goods back once, at the cost at which they left', async ({ shop }) => {
    const beer = await shop.stocked(10, 100_000);
    const order = await shop.sell(shop.walkIn, [[beer, 4]]);
    await shop.buy(shop.supplier, [[beer, 1, 5]]);
    await shop.cancelOrder(order);

    await expectRefused(shop.api.post(`/orders/cancel/${order.id}`, { reason: 'Lần nữa' }), 409);
    await expectRefused(shop.api.delete('/orders/destroy', { ids: [order.id] }), 409);
    expect(await shop.stockOf(beer)).toEqual({
      quantity: 11,
      value: 1_000_005,
    });
    expect(await shop.debtOf(shop.walkIn)).toBe(0);
    expect(await shop.sales()).toMatchObject({
      total_sales: 0,
      total_expenses: 0,
    });
  });

  test("a sale's stock-out note is cancelled only with its order", async ({ shop }) => {
    const order = await shop.sell(shop.walkIn, [[await shop.stocked(1, 0), 1]]);
    const notes = () =>
      ok(shop.api.get('/receipt', { receipt_type: 1 })).then((body) => body.paginate_data.data);
    const [note] = await notes();
    expect(note).toMatchObject({
      receipt_code: 'PX000001',
      reason: 'sale',
      status: 'approved',
      order_id: order.id,
    });

    await expectRefused(shop.api.post(`/receipt/cancel/${note.id}`, { reason: 'Nhầm' }), 409);
    await shop.cancelOrder(order);
    expect(await notes()).toMatchObject([{ status: 'cancelled' }]);
  });
});

describe('approval', () => {
  test('takes a payment with it, on the date of the order', async ({ shop }) => {
    const draft = await shop.draftOrder(shop.walkIn, [[await shop.stocked(5, 0), 5]], { date: daysAgo(3) });
    const order = await shop.approveOrder(draft, {
      payment: { value: 50_000, payment_method: 'banking' },
    });

    expect(order).toMatchObject({ paid: 50_000, payment_status: 1 });
    const { paginate_data } = await ok(shop.api.get('/abilities'));
    expect(paginate_data.data).toMatchObject([{ value: 50_000, date: daysAgo(3), order_id: order.id }]);
  });

  test('part delivery leaves the rest, with the rest of the discount, as an undated draft', async ({
    shop,
  }) => {
    const [beer, cola, tea] = [
      await shop.stocked(1, 0, { vat: 10 }),
      await shop.addProduct(),
      await shop.stocked(1, 0),
    ];
    const fields = {
      discount_amount: 1_000,
      note: 'Giao gấp',
      date: daysAgo(1),
    };
    const draft = await shop.draftOrder(
      shop.walkIn,
      [
        [beer, 3, 9_000],
        [cola, 1],
        [tea, 1],
      ],
      fields,
    );
    const [first, second] = draft.details;

    const order = await shop.approveOrder(draft, {
      details: [
        { id: first.id, quantity: 1 },
        { id: second.id, quantity: 0 },
      ],
    });
    expect(order).toMatchObject({
      sub_total: 19_000,
      discount_amount: 404,
      details: [{ product_id: beer.id, quantity: 1 }, { product_id: tea.id }],
    });
    expect(await shop.order({ id: order.back_order_id })).toMatchObject({
      status: 'draft',
      date: null,
      note: 'Giao gấp',
      discount_amount: 596,
      details: [
        { product_id: beer.id, quantity: 2, unit_price: 9_000, vat: 10 },
        { product_id: cola.id, quantity: 1 },
      ],
    });
  });

  test('part delivery of nothing, of more than was ordered or of an unknown line is refused', async ({
    shop,
  }) => {
    const draft = await shop.draftOrder(shop.walkIn, [[await shop.stocked(9, 0), 2]]);
    const [{ id }] = draft.details;
    const deliver = (line) => shop.api.post(`/orders/approve/${draft.id}`, { details: [line] });
    await expectInvalid(deliver({ id, quantity: 0 }), 'details');
    await expectInvalid(deliver({ id, quantity: 3 }), 'details.0.quantity');
    await expectInvalid(deliver({ id: id + 1, quantity: 1 }), 'details.0.id');
  });

  test('the credit limit counts the payment taken, and can be overridden', async ({ shop }) => {
    const beer = await shop.stocked(20, 0);
    const agent = await shop.addAgent({ credit_limit: 30_000 });
    const draft = await shop.draftOrder(agent, [[beer, 5]]);
    const paying = (value) => ({ payment: { value, payment_method: 'cash' } });

    await expectInvalid(shop.api.post(`/orders/approve/${draft.id}`, paying(19_999)), 'over_limit');
    await shop.approveOrder(draft, paying(20_000));
    await shop.approveOrder(await shop.draftOrder(agent, [[beer, 1]]), {
      over_limit: true,
    });
    expect(await shop.debtOf(agent)).toBe(40_000);
  });

  test('a limit of 0 gives no credit', async ({ shop }) => {
    const draft = await shop.draftOrder(await shop.addAgent({ credit_limit: 0 }), [
      [await shop.stocked(1, 0), 1, 1],
    ]);
    await expectInvalid(shop.api.post(`/orders/approve/${draft.id}`), 'over_limit');
  });
});

describe('a draft', () => {
  test('reserves and posts nothing', async ({ shop }) => {
    const beer = await shop.stocked(5, 100);
    await shop.draftOrder(shop.walkIn, [[beer, 500]]);
    expect([await shop.debtOf(shop.walkIn), (await shop.sales()).total_sales]).toEqual([0, 0]);
    await shop.sell(shop.walkIn, [[beer, 5]]);
  });

  test('changes only in the fields sent, and sent lines replace the old ones', async ({ shop }) => {
    const [beer, cola] = [await shop.addProduct(), await shop.addProduct()];
    const { id } = await shop.draftOrder(shop.walkIn, [[beer, 2]], {
      note: 'Cũ',
      discount_amount: 500,
    });

    expect(await ok(shop.api.post('/orders/upsert', { id, note: 'Mới' }))).toMatchObject({
      note: 'Mới',
      total: 19_500,
    });
    const replaced = await ok(shop.api.post('/orders/upsert', orderBody(shop.walkIn, [[cola, 1]], { id })));
    expect(replaced).toMatchObject({
      note: 'Mới',
      total: 9_500,
      details: [{ product_id: cola.id }],
    });
  });

  test('can be written as a map of products, and lose lines', async ({ shop }) => {
    const [beer, cola] = [await shop.addProduct(), await shop.addProduct()];
    const products = {
      [beer.id]: { quantity: 2 },
      [cola.id]: { quantity: 1, unit_price: 7_000 },
    };
    const order = await ok(shop.api.post('/order/create', { agency_id: shop.walkIn.id, products }));
    expect(order.total).toBe(27_000);
    expect(
      (
        await ok(
          shop.api.post('/order/remove-details', {
            ids: [order.details[0].id],
          }),
        )
      ).total,
    ).toBe(7_000);
  });
});

import { daysAgo, expect, expectInvalid, ok, test } from '../../../testing';
import { LACKS_POPPLER, textOf } from '../../../testing/papers';

test('each order posts or is refused on its own, as a dry run foretells', async ({ shop }) => {
  const beer = await shop.stocked(12, 6_000);
  const [late, limited] = [await shop.addAgent(), await shop.addAgent({ credit_limit: 5_000 })];
  await shop.sell(late, [[beer, 1]], { date: daysAgo(3) });
  const drafts = [
    await shop.draftOrder(late, [[beer, 6]]),
    await shop.draftOrder(shop.walkIn, [[beer, 6]]),
    await shop.draftOrder(limited, [[beer, 1]]),
    await shop.draftOrder(shop.walkIn, [
      [beer, 4],
      [beer, 1, 0, { is_gift: true }],
    ]),
  ];
  const ids = [...drafts.map(({ id }) => id), 987_654_321];

  const foretold = await ok(shop.api.post('/orders/approve-many', { ids, dry_run: true }));
  expect(foretold.map((one) => [one.ok, ...one.warnings])).toEqual([
    [true, 'overdue'],
    [false, 'short'],
    [false, 'over_limit'],
    [true, 'gift'],
    [false],
  ]);
  expect(foretold[1].message).toContain(beer.name);
  expect((await shop.stockOf(beer)).quantity).toBe(11);

  expect(await ok(shop.api.post('/orders/approve-many', { ids }))).toEqual(foretold);
  expect([(await shop.stockOf(beer)).quantity, await shop.debtOf(limited)]).toEqual([0, 0]);
  const again = await ok(shop.api.post('/orders/approve-many', { ids }));
  expect(again.filter((one) => one.ok)).toEqual([]);
  await expectInvalid(shop.api.post('/orders/approve-many', { ids: Array(201).fill(1) }), 'ids');
});

test('an order that was edited since it was read is refused, and a new price is told', async ({ shop }) => {
  const [beer, agent] = [await shop.stocked(12, 6_000), await shop.addAgent()];
  const drafts = [await shop.draftOrder(agent, [[beer, 1]]), await shop.draftOrder(agent, [[beer, 1]])];
  const [ids, versions] = [drafts.map(({ id }) => id), drafts.map(({ version }) => version)];
  await ok(shop.api.post('/orders/upsert', { id: ids[0], note: 'Khoan giao' }));
  await ok(shop.api.put(`/products/${beer.id}`, { price: 12_000 }));

  const outcomes = await ok(shop.api.post('/orders/approve-many', { ids: [...ids, ids[1]], versions }));
  expect(outcomes.map((one) => [one.ok, ...one.warnings])).toEqual([[false], [true, 'repriced'], [false]]);
  expect(await shop.debtOf(agent)).toBe(12_000);
});

test.skipIf(LACKS_POPPLER).for(['a5', 'tp80'])(
  'slips print as one PDF on %s, in the order given',
  async (format, { shop }) => {
    const beer = await shop.stocked(2, 6_000);
    const orders = [
      await shop.sell(shop.walkIn, [[beer, 1]]),
      await shop.draftOrder(shop.walkIn, [[beer, 1]]),
    ];
    const ids = orders.map(({ id }) => id).toReversed();
    const text = await textOf(await ok(shop.api.post('/orders/export-pdf-many', { ids, format })));
    expect(text).toMatch(new RegExp(`${orders[1].code}[^]*${orders[0].code}`));
  },
);

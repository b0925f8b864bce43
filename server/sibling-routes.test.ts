import { ROUTES } from './routes';
import { expect, ok, test as base } from './testing';
import { furnish, openWorld } from './testing/walk/records';
import { contentOf, NO_SUCH_ID, readAll } from './testing/walk/replies';
import { requestFor, slotsOf } from './testing/walk/requests';
import { SAMPLES } from './testing/walk/samples';

// The route walk within one business: the owner of a branch alone, who has every permission, against its sibling.

/** The kinds of record that every store of a business may name. */
const OF_THE_BUSINESS = ['Business', 'Item', 'Contact', 'Role', 'PriceList', 'Promotion'];

const routes = ROUTES.filter(({ access }) => access !== 'public' && access.permission !== 'super-admin');

const test = base.extend({
  stores: [
    async ({ admin }, provide) => {
      const sibling = await openWorld(admin, 'Sibling');
      const ours = await openWorld(admin, 'Ours', {
        branch_of: sibling.store_id,
        // A taxpayer of its own, or it would be refused the tax figures.
        supplier_tax_code: '1809990017-001',
      });
      const [theirRecords, records] = [await furnish(sibling), await furnish(ours)];
      await provide({ sibling, theirRecords, api: ours.api, records });
    },
    { scope: 'file' },
  ],
});

test("nothing that a store's staff read changes with a sibling's costs, documents or cash", async ({
  stores,
}) => {
  const { sibling, theirRecords, api, records } = stores;
  const reads = routes.filter(({ method }) => method === 'GET');
  const [product, agent, supplier] = await Promise.all(
    ['StockedProduct', 'Agency', 'Supplier'].map(theirRecords),
  );
  const [before, stock] = [await readAll(api, records, reads), await sibling.stockOf(product)];
  expect(Object.entries(before).filter(([, { status }]) => status !== 200)).toEqual([]);

  // Quantities and an agent's debt are the whole business's to see, so both end as they began.
  await sibling.buy(supplier, [[product, 7, 999_000]]);
  const { total } = await sibling.sell(agent, [[product, 7, 1_500_000]]);
  await sibling.draftOrder(agent, [[product, 1]]);
  await sibling.collect(agent, total);
  await sibling.paySupplier(supplier, 1_000_000);
  await ok(sibling.api.put(`/products/${product.id}`, { cost_price: 888_000 }));

  expect(await sibling.stockOf(product)).toMatchObject({ quantity: stock.quantity });
  expect((await sibling.stockOf(product)).value).toBeGreaterThan(stock.value);
  expect(await readAll(api, records, reads)).toEqual(before);
});

const slots = routes.flatMap((route) =>
  slotsOf(route)
    .filter(({ kind }) => !OF_THE_BUSINESS.includes(kind))
    .filter(
      ({ field }) =>
        !SAMPLES[route.name]?.inert?.includes(field) && !(route.method === 'PUT' && field === 'id'),
    )
    // A label scans in any store of the business.
    .filter(({ field }) => !field.endsWith('label_id'))
    // Goods may be sent to any store of the business.
    .filter(({ field }) => field !== 'to_store_id' && route.name !== 'listReceiverOptions')
    // A promotion is the business's, and may be limited to any of its stores.
    .filter(({ field }) => !(route.name.endsWith('Promotion') && field.startsWith('store_ids')))
    .map((slot) => ({ ...slot, route })),
);

test.for(slots)(
  "$route.name treats a sibling's $kind in $field as none",
  async ({ route, field, kind }, { stores }) => {
    const sendWith = async (id: number) =>
      contentOf(await (await requestFor(route, stores.records, { field, id }))(stores.api));
    // The world's `Branch` is a store of another business.
    const { id } = await stores.theirRecords(kind === 'Branch' ? 'Store' : kind);
    expect(await sendWith(id)).toEqual(await sendWith(NO_SUCH_ID));
  },
);

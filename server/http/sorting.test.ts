import type { z } from 'zod';
import { ROLE } from '../../domain/permissions';
import { ROUTES } from '../routes';
import { expect, ok, openShop, test as base } from '../testing';
import { pricingOf } from '../testing/price-rules';

/** Ids for the lists that are of one record. */
const test = base.extend<{ scene: Record<string, number> }>({
  scene: [
    async ({ admin }, provide) => {
      const shop = await openShop(admin);
      const [product, seller] = [await shop.stocked(2, 100), await shop.hire(ROLE.salesStaff)];
      await shop.sell(shop.walkIn, [[product, 1]]);
      const milk = await shop.addProduct({ tracks_lots: 1 });
      await shop.buy(shop.supplier, [[milk, 1, 100, { lot: 'A' }]]);
      await provide({
        lot_id: (await ok(shop.api.get('/inventory/lots')))[0].id,
        agency_id: shop.walkIn.id,
        supplier_id: shop.supplier.id,
        product_id: product.id,
        sales_id: seller.id,
        price_list_id: (await pricingOf(shop.api).addList()).id,
      });
    },
    { scope: 'file' },
  ],
});

const optionsOf = (filter?: z.ZodType): string[] =>
  (filter as z.ZodOptional<z.ZodEnum>)?.unwrap().options ?? [];

const LISTS = ROUTES.flatMap(({ path, query }) => {
  const columns = optionsOf(query?.shape.sort_by);
  const groupings: string[] = query?.shape.group_by?.options ?? [''];
  const required = Object.keys(query?.shape ?? {}).filter(
    (name) => !query.shape[name].safeParse(undefined).success,
  );
  return columns.length > 0 ? [{ path, columns, groupings, required }] : [];
});

test.for(LISTS)(
  '$path sorts both ways by every column that it offers',
  async ({ path, columns, groupings, required }, { admin, scene }) => {
    const failures = [];
    for (const group_by of groupings) {
      const known = { ...scene, group_by, entity: 'product', entity_id: scene.product_id };
      // A statement is of an agent or a supplier, so neither is required by itself.
      const names = path.includes('statement') ? ['agency_id'] : required;
      const filters = Object.fromEntries(names.map((name) => [name, known[name]]));
      for (const sort_by of columns) {
        for (const sort_direction of ['asc', 'desc']) {
          const query = { ...filters, sort_by, sort_direction };
          const { status, body } = await admin.get(path.replace(':id', String(scene.agency_id)), query);
          if (status !== 200) failures.push({ ...query, status, body });
        }
      }
    }
    expect(failures).toEqual([]);
  },
);

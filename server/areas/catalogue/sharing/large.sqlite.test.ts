import { expect, formOf, ok, openShop, test } from '../../../testing';
import { addStore } from '../../../testing/accounts';
import { addCatalogue, allProducts, MANY } from '../../../testing/catalogue';

const pricesOf = async (shop) => [...new Set((await allProducts(shop)).map(({ price }) => price))];

test('a large catalogue is copied to a branch, converted there, and deleted with it', async ({
  shop,
  admin,
}) => {
  await addCatalogue(shop);
  const { id } = await addStore(shop.api, { branch_of: shop.store_id });
  const copies = () => ok(shop.api.get('/products', { store_id: id, per_page: 1_000 }));

  await ok(shop.api.put(`/stores/${id}`, formOf({ prices_include_vat: 1 })));
  expect((await copies()).map(({ price }) => price)).toEqual(Array(MANY).fill(11_000));

  await ok(admin.delete(`/stores/${id}`));
  expect(await allProducts(shop)).toHaveLength(MANY);
  expect(await pricesOf(shop)).toEqual([10_000]);
});

test('two large catalogues become one', async ({ shop, admin }) => {
  const other = await openShop(admin);
  const [kept] = [await addCatalogue(shop), await addCatalogue(other)];

  const joined = await ok(admin.post(`/stores/${other.store_id}/join`, { store_id: shop.store_id }));
  await ok(shop.api.post('/price-changes', { filter: {}, percent: 20 }));

  expect(joined).toMatchObject({ matched_products: MANY, added_products: 0 });
  expect(await allProducts(other)).toMatchObject(
    kept.map(({ item_id, code }) => ({ item_id, code, price: 12_000 })),
  );
});

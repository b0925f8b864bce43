import { onTestFinished } from 'vitest';
import { ROLE } from '../../domain/permissions';
import { addStore } from './accounts';
import { type Api, ok } from './api';
import { type Shop, stepsOf } from './shop';

/** Another store of the shop's business, worked in by an owner of that store alone. The shop's owner has both. */
export async function addBranch(shop: Shop, storeFields: object = {}) {
  const { id: store_id, name } = await addStore(shop.api, { branch_of: shop.store_id, ...storeFields });
  const api: Api = (await shop.hire(ROLE.owner, { store_id })).api;
  const twin = (path: string, link: string) => async (record) =>
    (await ok(api.get(path, { per_page: 1_000 }))).find((row) => row[link] === record[link]);
  onTestFinished(async () => {
    const { problems } = await ok(api.get('/books/verify'));
    if (problems.length > 0) throw new Error(JSON.stringify(problems));
  });
  return {
    ...stepsOf(api),
    store_id,
    name,
    api,
    supplier: await twin('/supplier', 'contact_id')(shop.supplier),
    /** This store's row of another store's record. */
    product: twin('/products', 'item_id'),
    agent: twin('/agency', 'contact_id'),
  };
}

import { branchOpened } from '../../access';

/** A branch starts with the tiles of the store that it came from, and reads the labels of that one's scale. */
export const copyCounterSetup = branchOpened.plug(async ({ db }, { storeId, fromId }) => {
  const { favourite_ids, scale_layout } = await db
    .selectFrom('stores')
    .select(['favourite_ids', 'scale_layout'])
    .where('id', '=', fromId)
    .executeTakeFirstOrThrow();
  const ids = JSON.parse(favourite_ids) as number[];
  const twins = await db
    .selectFrom('products as p')
    .innerJoin('products as twin', 'twin.item_id', 'p.item_id')
    .select(['p.id', 'twin.id as twin_id'])
    .where('p.id', 'in', [0, ...ids])
    .where('twin.store_id', '=', storeId)
    .execute();
  const favourites = ids.flatMap((id) => twins.find((twin) => twin.id === id)?.twin_id ?? []);
  await db
    .updateTable('stores')
    .set({ favourite_ids: JSON.stringify(favourites), scale_layout })
    .where('id', '=', storeId)
    .execute();
});

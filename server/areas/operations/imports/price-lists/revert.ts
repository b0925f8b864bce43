import { distinct } from '../../../../../domain/collections';
import type { Milli } from '../../../../../domain/quantity';
import type { Context } from '../../../../http/context';
import { changeListRows, deletePriceLists, loadListHead, loadRowsOf, placeOf } from '../../../catalogue';
import type { Changes } from '../undoing/journal';

/** Puts back the prices that an import set in a list, except those that have changed again. */
export async function revertListRows(
  context: Context,
  storeId: number,
  id: number,
  changes: Changes,
): Promise<void> {
  const list = await loadListHead(context, id, storeId);
  const ids = Object.keys(changes).map((place) => (JSON.parse(place) as [number, string, Milli])[0]);
  const rows = (await loadRowsOf(context.db, list, distinct(ids))).flatMap((row) => {
    const [before, after] = changes[placeOf(row)] ?? [];
    return row.price === after ? { ...row, price: before as number | null } : [];
  });
  await changeListRows(context, list, rows);
}

/** A list that has been given other prices or a buyer since stays. */
export async function removeListIfUnused(context: Context, storeId: number, id: number): Promise<void> {
  const { row_count, agent_count, percent_off } = await loadListHead(context, id, storeId);
  const store = await context.db
    .selectFrom('stores')
    .select('id')
    .where('price_list_id', '=', id)
    .executeTakeFirst();
  if (row_count + agent_count === 0 && percent_off === null && !store) await deletePriceLists(context, [id]);
}

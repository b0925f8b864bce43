import { z } from 'zod';
import { groupBy } from '../../../../domain/collections';
import { LIMITS } from '../../../../domain/limits';
import { ALWAYS } from '../../../db/expressions';
import { chunked } from '../../../db/rows';
import { builtInSupplierOf } from '../../../db/walk-in';
import type { Context } from '../../../http/context';
import { Id, listOf } from '../../../http/fields';
import { Keyword } from '../../../http/list';
import { lockStore } from '../../../http/scope';
import { conflict } from '../../../messages/refusals';
import { isAmong, requireParty } from '../../catalogue';
import { type PurchaseOrderRow, savePurchaseOrder } from '../purchase-orders';
import { inPurchaseUnit, selectSuggestions } from './queries';

export const Ordering = z
  .object({
    store_id: Id.optional(),
    product_ids: listOf(Id).optional().meta({ description: 'All that are suggested by default' }),
    filter: z
      .object({ name: Keyword, category_id: Id.optional(), supplier_id: Id.optional() })
      .optional()
      .meta({ description: "As the list's filters" }),
    supplier_id: Id.nullish().meta({ description: "In place of each product's own" }),
  })
  .meta({ id: 'SuggestionOrdering' });

/** The quantities are worked out again under the store's lock, so that a second click orders nothing twice. */
export async function orderSuggested(
  context: Context,
  { store_id: sentStore, product_ids, filter, supplier_id }: z.output<typeof Ordering>,
): Promise<z.input<typeof PurchaseOrderRow>[]> {
  const { id: store_id } = await lockStore(context, sentStore);
  if (supplier_id != null) await requireParty(context, 'supplier', store_id, supplier_id);
  const suggested = await selectSuggestions(context, { ...filter, store_id })
    .where(product_ids ? isAmong(product_ids) : ALWAYS)
    .orderBy('p.name_sort')
    .orderBy('p.id')
    .execute();
  if (suggested.length === 0) throw conflict('nothing_to_buy');
  const builtIn = await builtInSupplierOf(context.db, store_id);

  const orders = [];
  for (const [supplier, rows] of groupBy(suggested, (row) => supplier_id ?? row.supplier_id ?? builtIn)) {
    for (const some of chunked(rows, LIMITS.lines)) {
      const items = some.map((row) => ({
        product_id: row.id,
        unit: row.purchase_unit,
        quantity: inPurchaseUnit(row),
      }));
      orders.push(await savePurchaseOrder(context, { store_id, supplier_id: supplier, items }));
    }
  }
  return orders;
}

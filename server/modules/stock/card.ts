import { sql } from 'kysely';
import { z } from 'zod';
import { DOCUMENT_KINDS, STOCK_MOVEMENTS } from '../../../domain/documents';
import { filterBy, lookUp, sumOf, within } from '../../db/expressions';
import { IdText } from '../../http/fields';
import { asStored, DateFilters, defineList, rangeOf } from '../../http/list';
import { out } from '../../http/replies';
import { inScope } from '../../http/scope';

const MOVEMENT_FIELDS = {
  id: out.id,
  date: out.day,
  document_id: out.id,
  document_kind: z.enum(DOCUMENT_KINDS),
  code: out.text,
  movement: z.enum(STOCK_MOVEMENTS),
  is_reversal: out.yesNo.meta({ description: 'A cancellation' }),
  party_name: out.maybeText.meta({ description: "The agent or supplier, or a transfer's other store" }),
  quantity: out.quantity.meta({ description: 'Above 0 came in' }),
  movement_value: out.cost,
  stock_gain: out.cost,
};

const PARTY_NAME = sql<
  string | null
>`coalesce(${lookUp('parties', 'name', 'd.party_id')}, ${lookUp('stores', 'name', sql`(case when e.store_id = d.store_id then d.to_store_id else d.store_id end)`)})`;
const MOVEMENT_COLUMNS = [
  'e.id',
  'e.date',
  'e.document_id',
  'e.movement',
  'e.is_reversal',
  'e.quantity',
  'e.value as movement_value',
  'e.gain as stock_gain',
  'd.kind as document_kind',
  'd.code',
] as const;
const MOVEMENT_SORTING = {
  id: 'e.id',
  date: 'e.date',
  code: 'd.code',
  movement: 'e.movement',
  quantity: 'e.quantity',
  movement_value: 'e.value',
};

/** Today's balance less everything from a day on, so that older history is never read. */
function opening(column: 'quantity' | 'value', productId: number, start: string | undefined) {
  if (start === undefined) return sql`0`;
  return sql`((select ${sumOf(column)} from stock_balances where product_id = ${productId}) - (select ${sumOf(column)} from stock_entries where product_id = ${productId} and date >= ${start}))`;
}

export const stockCard = defineList({
  filters: { product_id: IdText, movement: z.enum(STOCK_MOVEMENTS).optional(), ...DateFilters },
  item: z
    .object({
      ...MOVEMENT_FIELDS,
      stock_quantity: out.quantity.meta({ description: 'After this movement, in order of date and id' }),
      stock_value: out.cost,
    })
    .meta({ id: 'StockCardRow' }),
  select({ db, actor }, filters) {
    const range = rangeOf(filters);
    const running = (column: 'quantity' | 'value') =>
      sql<number>`${opening(column, filters.product_id, range.start)} + sum(${sql.ref(column)}) over (order by date, id)`;
    const entries = db
      .selectFrom('stock_entries')
      .selectAll()
      .select([running('quantity').as('stock_quantity'), running('value').as('stock_value')])
      .where('product_id', '=', filters.product_id)
      .where(within('date', range));
    return db
      .selectFrom(entries.as('e'))
      .innerJoin('documents as d', 'd.id', 'e.document_id')
      .select([...MOVEMENT_COLUMNS, 'e.stock_quantity', 'e.stock_value', PARTY_NAME.as('party_name')])
      .where(inScope(actor, 'e.store_id', filters.store_id))
      .where(filterBy('e.movement', filters.movement));
  },
  sortable: MOVEMENT_SORTING,
  newestFirstBy: 'date',
  present: asStored,
});

/** The movements behind "other stock gains and losses". */
export const stockGains = defineList({
  filters: DateFilters,
  item: z
    .object({ ...MOVEMENT_FIELDS, product_id: out.id, product_name: out.text })
    .meta({ id: 'StockGainRow' }),
  select: ({ db, actor }, filters) =>
    db
      .selectFrom('stock_entries as e')
      .innerJoin('documents as d', 'd.id', 'e.document_id')
      .select([
        ...MOVEMENT_COLUMNS,
        'e.product_id',
        PARTY_NAME.as('party_name'),
        lookUp<string>('products', 'name', 'e.product_id').as('product_name'),
      ])
      .where(inScope(actor, 'e.store_id', filters.store_id))
      .where(within('e.date', rangeOf(filters)))
      .where('e.gain', '!=', 0),
  sortable: {
    ...MOVEMENT_SORTING,
    stock_gain: 'e.gain',
    product_name: lookUp('products', 'name_sort', 'e.product_id'),
  },
  present: asStored,
});

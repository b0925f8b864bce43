import { sql } from 'kysely';
import { z } from 'zod';
import { STOCK_MOVEMENTS } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import { filterBy, lookUp, sumOf, within } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { IdText } from '../../../http/fields';
import { asStored, DateFilters, defineList, type Filters, rangeOf } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { UNIT_FIELDS, withUnits } from '../../catalogue';
import { ENTRY_OUTPUT } from '../../../documents';
import { GOODS_FILTERS, matchesGoods } from './in-out-balance';

const MOVEMENT_FIELDS = {
  ...ENTRY_OUTPUT,
  movement: z.enum(STOCK_MOVEMENTS),
  party_name: out.maybeText.meta({
    description: "The agent or supplier, or a transfer's other store",
  }),
  corrected_for: out.maybeText.meta({
    description: "On a count's correction: the code of the later document whose goods it had already counted",
  }),
  quantity: out.quantity.meta({ description: 'Above 0 came in' }),
  movement_value: out.cost,
  stock_gain: out.cost,
};

const OTHER_STORE = sql`(case when e.store_id <> d.store_id then d.store_id
  else coalesce(d.to_store_id, ${lookUp('documents', 'store_id', 'd.received_transfer_id')}) end)`;
const PARTY_NAME = sql<string | null>`coalesce(d.bill_seller, ${lookUp('parties', 'name', 'd.party_id')},
  (select name from stores where id = ${OTHER_STORE}))`;
const CORRECTED_FOR = lookUp('documents', 'code', 'e.cause_id');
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
  filters: {
    product_id: IdText,
    movement: z.enum(STOCK_MOVEMENTS).optional(),
    ...DateFilters,
  },
  item: z
    .object({
      ...MOVEMENT_FIELDS,
      stock_quantity: out.quantity.meta({
        description: 'After this movement, in order of date and id',
      }),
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
      .select([...MOVEMENT_COLUMNS, 'e.stock_quantity', 'e.stock_value'])
      .select([PARTY_NAME.as('party_name'), CORRECTED_FOR.as('corrected_for')])
      .where(inScope(actor, 'e.store_id', filters.store_id))
      .where(filterBy('e.movement', filters.movement));
  },
  sortable: MOVEMENT_SORTING,
  newestFirstBy: 'date',
  present: asStored,
});

function selectGains({ db, actor }: Context, period: Filters<typeof DateFilters>) {
  return db
    .selectFrom('stock_entries as e')
    .where(inScope(actor, 'e.store_id', period.store_id))
    .where(within('e.date', rangeOf(period)))
    .where('e.gain', '!=', 0);
}

export async function stockGain(context: Context, period: Filters<typeof DateFilters>): Promise<Dong> {
  return (await selectGains(context, period).select(sumOf('e.gain').as('gain')).executeTakeFirstOrThrow())
    .gain;
}

/** The movements behind "other stock gains and losses". */
export const stockGains = defineList({
  filters: { ...GOODS_FILTERS, ...DateFilters },
  item: z
    .object({
      ...MOVEMENT_FIELDS,
      product_id: out.id,
      product_name: out.text,
      ...UNIT_FIELDS,
    })
    .meta({ id: 'StockGainRow' }),
  select: (context, filters) =>
    selectGains(context, filters)
      .innerJoin('documents as d', 'd.id', 'e.document_id')
      .innerJoin('products as p', 'p.id', 'e.product_id')
      .select([...MOVEMENT_COLUMNS, 'e.product_id', 'p.name as product_name'])
      .select([PARTY_NAME.as('party_name'), CORRECTED_FOR.as('corrected_for')])
      .where(filterBy('e.product_id', filters.product_id))
      .where(matchesGoods(context, filters)),
  sortable: {
    ...MOVEMENT_SORTING,
    stock_gain: 'e.gain',
    product_name: 'p.name_sort',
  },
  newestFirstBy: 'date',
  present: (context, rows) => withUnits(context, rows, (row) => row.product_id),
});

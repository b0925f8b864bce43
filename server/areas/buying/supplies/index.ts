import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { yearUpTo } from '../../../../domain/activity';
import { byId } from '../../../../domain/collections';
import { type Day, today } from '../../../../domain/dates';
import { type Condition, filterBy, matches, sumOf } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { defineList, IdFilter, Keyword } from '../../../http/list';
import { listRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import { inScope } from '../../../http/scope';
import { UNIT_FIELDS, withUnits } from '../../catalogue';

const Supply = z
  .object({
    id: out.id.meta({ description: 'Of its first movement' }),
    supplier_id: out.id,
    supplier_name: out.text,
    product_id: out.id,
    product_code: out.text,
    product_name: out.text,
    ...UNIT_FIELDS,
    quantity: out.quantity.meta({ description: 'In the base unit' }),
    sub_total: out.money,
    last_date: out.day,
    last_price: out.money.nullable().meta({ description: 'Of one `last_unit`. Null if all came free' }),
    last_unit: out.maybeText,
    previous_price: out.money.nullable().meta({ description: 'The last other price of that unit' }),
  })
  .meta({ id: 'Supply' });

/** The last line that the supplier of `s` was paid for its product. */
function lastPaidLine(start: Day, only: Condition = sql`true`): RawBuilder<number | null> {
  return sql`(select line.id from stock_entries entry
    cross join documents purchase cross join document_lines line
    where entry.product_id = s.product_id and entry.movement = 'purchase' and entry.date >= ${start}
      and purchase.id = entry.document_id and purchase.party_id = s.supplier_id and purchase.status = 'approved'
      and line.id = entry.line_id and line.unit_price > 0 and ${only}
    order by entry.date desc, entry.id desc limit 1)`;
}

function selectSupplies(
  { db, actor }: Context,
  filters: { store_id?: number; supplier_id?: number; product_id?: number },
) {
  const { start } = yearUpTo(today());
  const pairs = db
    .selectFrom('documents as d')
    .innerJoin('stock_entries as e', 'e.document_id', 'd.id')
    .innerJoin('document_lines as l', 'l.id', 'e.line_id')
    .select([sql<number>`min(e.id)`.as('id'), sql<number>`d.party_id`.as('supplier_id'), 'e.product_id'])
    .select([sumOf('e.quantity').as('quantity'), sumOf('l.sub_total').as('sub_total')])
    .select(sql<Day>`max(e.date)`.as('last_date'))
    .where(inScope(actor, 'd.store_id', filters.store_id))
    .where(sql<boolean>`d.kind = 'stock_in' and d.status = 'approved' and e.movement = 'purchase'`)
    // On both sides, since a supplier's rows are found from one and a product's from the other.
    .where('d.listed_on', '>=', start)
    .where('e.date', '>=', start)
    .where(filterBy('d.party_id', filters.supplier_id))
    .where(filterBy('e.product_id', filters.product_id))
    .groupBy(['d.party_id', 'e.product_id']);
  return db
    .selectFrom(pairs.as('s'))
    .innerJoin('parties as p', 'p.id', 's.supplier_id')
    .innerJoin('products as x', 'x.id', 's.product_id')
    .selectAll('s')
    .select(['p.name as supplier_name', 'x.code as product_code', 'x.name as product_name']);
}

/** Only for the rows of one page, by their ids. */
async function lastPrices({ db }: Context, ids: number[]) {
  const { start } = yearUpTo(today());
  const pairs = db
    .selectFrom('stock_entries as e')
    .innerJoin('documents as d', 'd.id', 'e.document_id')
    .select(['e.id', 'e.product_id', 'd.party_id as supplier_id'])
    .where('e.id', 'in', ids);
  const other = lastPaidLine(start, sql`line.factor = l.factor and line.unit_price <> l.unit_price`);
  const rows = await db
    .selectFrom(pairs.as('s'))
    .innerJoin('document_lines as l', (join) => join.on('l.id', '=', sql<number>`${lastPaidLine(start)}`))
    .select(['s.id', 'l.unit_price as last_price', 'l.unit as last_unit'])
    .select(
      sql<number | null>`(select unit_price from document_lines where id = ${other})`.as('previous_price'),
    )
    .execute();
  return byId(rows);
}

const UNPRICED = { last_price: null, last_unit: null, previous_price: null };

const supplyList = defineList({
  filters: { supplier_id: IdFilter, product_id: IdFilter, name: Keyword },
  item: Supply,
  select: (context, filters) =>
    selectSupplies(context, filters).where(matches(filters.name, 'x.search_text')),
  readsLong: true,
  sortable: {
    id: 's.id',
    supplier_name: 'p.name_sort',
    product_name: 'x.name_sort',
    product_code: 'x.code_key',
    quantity: 's.quantity',
    sub_total: 's.sub_total',
    last_date: 's.last_date',
  },
  async present(context, rows) {
    if (rows.length === 0) return [];
    const prices = await lastPrices(
      context,
      rows.map(({ id }) => id),
    );
    const priced = rows.map((row) => ({ ...row, ...(prices.get(row.id) ?? UNPRICED) }));
    return withUnits(context, priced, (row) => row.product_id);
  },
});

export const supplyRoutes: Route[] = listRoutes(
  {
    path: '/supplies',
    name: 'listSupplies',
    summary: 'What each supplier delivered of each product in the last 12 months, and how its price changed',
    permission: ['supplier-list', 'inventory-list'],
  },
  supplyList,
  {
    title: 'purchase',
    columns: [
      ['supplier_name', 'text'],
      ['product_code', 'text'],
      ['product_name', 'text'],
      ['quantity', 'number'],
      ['unit', 'text'],
      ['sub_total', 'money'],
      ['last_date', 'day'],
      ['last_price', 'money'],
      ['previous_price', 'money'],
      ['last_unit', 'text'],
    ],
  },
);

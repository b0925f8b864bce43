import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { addDays, daysBetween, today } from '../../../../domain/dates';
import { MOST_WARNING_DAYS } from '../../../../domain/lots';
import type { Dong } from '../../../../domain/money';
import type { Milli } from '../../../../domain/quantity';
import { ALWAYS, type Condition, countOf, filterBy, matches, sumOf } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
import type { Context } from '../../../http/context';
import { FlagField } from '../../../http/fields';
import { aggregate, defineList, type Filters, IdFilter, Keyword, type Query } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { LOT_NAME_OUTPUT } from '../../../documents';
import { matchesProduct, PRODUCT_FILTERS, UNIT_FIELDS, withUnits } from '../../catalogue';

const FILTERS = {
  keyword: Keyword.meta({
    description: "A lot's name, which also finds one that has run out, or its product's name or code",
  }),
  product_id: IdFilter,
  lot_id: IdFilter,
  category_id: PRODUCT_FILTERS.category_id,
  expiry: z.enum(['near', 'expired']).optional().meta({
    description: "`near` has expired, or will within its store's `expiry_warning_days`",
  }),
  include_empty: FlagField.optional().meta({ description: 'Also the named lots that have run out' }),
};

// Each product is joined to its lots `t`, and once to none, for its unnamed lot.
const SIDES = sql<{ is_named: Flag }>`(select 1 as is_named union all select 0)`;
const QUANTITY = sql<Milli>`coalesce(t.quantity, b.quantity
  - (select coalesce(sum(quantity), 0) from lots where product_id = p.id and quantity > 0))`;
const ID = sql<number>`coalesce(t.id, -p.id)`;

/** At the product's average cost. */
const VALUE = sql<Dong>`(case when b.quantity <> 0
  then cast(round(b.value * 1.0 * ${QUANTITY} / b.quantity) as bigint) else 0 end)`;

const hasExpired = (): Condition => sql<SqlBool>`t.expires_on < ${today()}`;

/** The two databases add days differently, so each store picks its last day out of a text of them all. */
function isNear(): Condition {
  const first = today();
  const days = Array.from({ length: MOST_WARNING_DAYS + 1 }, (_, ahead) => addDays(first, ahead));
  return sql<SqlBool>`t.expires_on <= substr(cast(${days.join('')} as text), s.expiry_warning_days * 10 + 1, 10)`;
}

function selectLots(context: Context, filters: Filters<typeof FILTERS>) {
  const { keyword, product_id, category_id, store_id, expiry, include_empty } = filters;
  // A lot that is recalled has often sold out, and is looked for by its name.
  const isSought = keyword && !expiry ? matches(keyword, 't.search_text') : sql<SqlBool>`1 = 0`;
  // Its product may have stopped tracking lots since.
  const isTracked = filters.lot_id
    ? ALWAYS
    : keyword && !expiry
      ? sql<SqlBool>`(p.tracks_lots = 1 or (t.id is not null and ${isSought}))`
      : sql<SqlBool>`p.tracks_lots = 1`;
  return context.db
    .selectFrom('products as p')
    .innerJoin('stores as s', 's.id', 'p.store_id')
    .innerJoin('stock_balances as b', 'b.product_id', 'p.id')
    .crossJoin(SIDES.as('side'))
    .leftJoin('lots as t', (join) =>
      join
        .onRef('t.product_id', '=', 'p.id')
        .on(sql<SqlBool>`side.is_named = 1`)
        .on(include_empty ? ALWAYS : sql<SqlBool>`(t.quantity > 0 or ${isSought})`),
    )
    .select([ID.as('id'), 't.lot', 't.expires_on', QUANTITY.as('quantity'), VALUE.as('stock_value')])
    .select(['p.id as product_id', 'p.code as product_code', 'p.name as product_name'])
    .select(['p.store_id', 's.name as store_name', 's.expiry_warning_days'])
    .where(inScope(context.actor, 'p.store_id', store_id))
    .where(isTracked)
    .where(sql<SqlBool>`(t.id is not null or (side.is_named = 0 and ${QUANTITY} <> 0))`)
    .where(filterBy('p.id', product_id))
    .where(filterBy('t.id', filters.lot_id))
    .where(matchesProduct(context, { category_id, store_id }))
    .where(matches(keyword, 'p.search_text', 't.search_text'))
    .where(expiry === undefined ? ALWAYS : expiry === 'near' ? isNear() : hasExpired());
}

export const LotRow = z
  .object({
    id: out.id.meta({ description: 'Below 0 for the lot without a name or date' }),
    store_id: out.id,
    store_name: out.text,
    product_id: out.id,
    product_code: out.text,
    product_name: out.text,
    ...LOT_NAME_OUTPUT,
    days_to_expiry: out.maybeNumber.meta({ description: 'Below 0 once it has expired' }),
    is_near: z.boolean(),
    quantity: out.quantity,
    ...UNIT_FIELDS,
    stock_value: out.cost,
  })
  .meta({ id: 'LotRow' });

export const lotList = defineList({
  filters: FILTERS,
  item: LotRow,
  select: selectLots,
  sortable: {
    id: ID,
    lot: 't.name_key',
    // The order in which they leave.
    expires_on: sql`(case when t.id is null then '' else coalesce(t.expires_on, '9') end)`,
    product_code: 'p.code',
    product_name: 'p.name_sort',
    quantity: QUANTITY,
    stock_value: VALUE,
    urgency: sql`-cast(replace(coalesce(t.expires_on, '9999-12-31'), '-', '') as integer)`,
  },
  newestFirstBy: 'urgency',
  present: (context, rows) =>
    withUnits(
      context,
      rows.map((row) => {
        const days_to_expiry = row.expires_on === null ? null : daysBetween(today(), row.expires_on);
        return { ...row, days_to_expiry, is_near: (days_to_expiry ?? Infinity) <= row.expiry_warning_days };
      }),
      (row) => row.product_id,
    ),
});

export const LOT_TOTALS = {
  figures: { stock_value: out.cost, expiring_value: out.cost, expired_value: out.cost },
  load: (matching: Query<unknown>) =>
    aggregate(matching, {
      stock_value: sumOf(VALUE),
      expiring_value: sumOf(VALUE, sql<SqlBool>`${isNear()} and not ${hasExpired()}`),
      expired_value: sumOf(VALUE, hasExpired()),
    }),
};

export const ExpiringLots = z.object({
  count: out.count,
  stock_value: out.cost,
  lots: z.array(LotRow).meta({ description: 'The earliest' }),
});

/** What has expired, or soon will. */
export async function expiringLots(
  context: Context,
  store_id: number | undefined,
  shown: number,
): Promise<z.input<typeof ExpiringLots>> {
  const near = selectLots(context, { store_id, expiry: 'near' });
  const earliest = await near.orderBy('t.expires_on').orderBy('t.id').limit(shown).execute();
  if (earliest.length === 0) return { count: 0, stock_value: 0, lots: [] };
  return {
    ...(await aggregate(near, { count: countOf(), stock_value: sumOf(VALUE) })),
    lots: await lotList.present(context, earliest, {}),
  };
}

import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import type { CommissionBasis } from '../../../../domain/commission';
import type { Day } from '../../../../domain/dates';
import { ONE } from '../../../../domain/quantity';
import { type Operand, operand, sumOf } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
import type { Context } from '../../../http/context';
import { DateFilters, type Filters, IdFilter } from '../../../http/list';
import { unscoped } from '../../../http/row-scope';
import { asApproved } from '../../../documents';
import { selectCollections, selectPostings } from '../sales-report';
import { ofPeople } from './terms';

// Commission is stored nowhere. It is worked out from what never changes: ledger entries, what each receipt paid as
// it was posted, the category and brand of goods when they were sold, and the rates of past months.

export const COMMISSION_FILTERS = { sales_id: IdFilter, ...DateFilters };
export type CommissionFilters = Filters<typeof COMMISSION_FILTERS>;

/** The sales report's two selections, with only the rows of the people whom the caller may see. */
export function selectTrade({ db, actor }: Context, filters: CommissionFilters) {
  const context = { db: unscoped(db), actor };
  const isTheirs = sql<SqlBool>`s.sales_id is not null and ${ofPeople(actor, 's', filters)}`;
  return {
    sales: selectPostings(context, filters).where(isTheirs),
    money: selectCollections(context, filters).where(isTheirs),
  };
}

/** `round(a × b / c)`. The product could pass what an integer holds. */
function scaled(a: Operand, b: Operand, c: Operand): RawBuilder<number> {
  return sql`cast(round(${operand(a)} * 1.0 * ${operand(b)} / nullif(${operand(c)}, 0)) as bigint)`;
}

/** Each amount that may earn, with the document whose lines say what goods it is for. */
function partsOf(context: Context, filters: CommissionFilters): RawBuilder<unknown> {
  const { sales, money } = selectTrade(context, filters);
  const part = (basis: CommissionBasis, piece: Operand, goods: Operand, amount: Expression<unknown>) =>
    [
      's.store_id',
      's.sales_id',
      's.date',
      's.document_id',
      's.is_reversal',
      'd.date as document_date',
      sql`cast(${sql.lit(basis)} as text)`.as('basis'),
      sql`${operand(piece)}`.as('piece'),
      sql`${operand(goods)}`.as('goods_id'),
      sql`${amount}`.as('amount'),
    ] as const;
  const hasRates = (basis: CommissionBasis) =>
    sql<SqlBool>`s.sales_id in (select sales_id from commission_rates where basis = ${sql.lit(basis)})`;
  const sign = sql`(1 - 2 * s.is_reversal)`;
  const shared = sql`(select ${sumOf('amount')} from receipt_shares where document_id = d.id)`;
  const soldOn = sql`(case when d.kind = 'debt_adjustment' then d.corrected_order_id else d.id end)`;
  const earning = money.where(hasRates('collected'));

  return sql`${sales
    .where(hasRates('net_sales'))
    .select(part('net_sales', sql`0`, soldOn, sql`s.net`))
    .unionAll(
      earning.select(part('collected', sql`0`, 'd.paid_document_id', sql`s.amount - ${sign} * ${shared}`)),
    )
    .unionAll(
      earning
        .innerJoin('receipt_shares as h', 'h.document_id', 'd.id')
        .select(part('collected', 'h.debit_id', 'h.debit_id', sql`${sign} * h.amount`)),
    )}`;
}

function inForceOn(day: Expression<unknown>): RawBuilder<SqlBool> {
  return sql`r.sales_id = part.sales_id and r.store_id = part.store_id
    and r.starts_on <= ${day} and (r.ends_on is null or r.ends_on >= ${day})`;
}

// Below, `d` is the sale that a part comes from, and `l` a line of its goods.

/** The sale's day. Money for goods that were sold before the person had any rate goes by its own day. */
const RATE_DAY = sql`(case when d.date < part.document_date and (part.basis = 'net_sales'
  or exists (select 1 from commission_rates r where ${inForceOn(sql`d.date`)})) then d.date else part.document_date end)`;

function fits(column: 'category_id' | 'brand_id'): RawBuilder<SqlBool> {
  const wanted = sql.ref(`r.${column}`);
  return sql`(${wanted} is null or cast(${wanted} as text) = ${asApproved('products', column, 'l.product_id')})`;
}

const RATE_ID = sql`coalesce((select r.id from commission_rates r
  where r.basis = part.basis and ${inForceOn(RATE_DAY)} and ${fits('category_id')} and ${fits('brand_id')}
  order by r.brand_id is null, r.category_id is null, r.starts_on desc limit 1), 0)`;

const WEIGHT = sql`coalesce(l.net + (case when part.basis = 'collected' then l.tax else 0 end), 1)`;

interface Earning {
  id: number;
  store_id: number;
  sales_id: number;
  date: Day;
  document_id: number;
  is_reversal: Flag;
  rate_id: number;
  base: number;
}

/** One row for each posting and rate. A part is shared among its rates by running totals, so that it loses no đồng. */
function basesOf(context: Context, filters: CommissionFilters): RawBuilder<Earning> {
  const posting = sql`store_id, sales_id, date, document_id, is_reversal`;
  const ofPart = sql`partition by document_id, is_reversal, basis, piece`;
  const base = sumOf(
    sql`${scaled('amount', 'so_far', 'whole')} - ${scaled('amount', sql`(so_far - weight)`, 'whole')}`,
  );
  return sql`(
    with lines as materialized (
      select part.*, ${RATE_ID} as rate_id, ${WEIGHT} as weight from ${partsOf(context, filters)} as part
      left join documents goods on goods.id = part.goods_id
      left join documents d on d.id = coalesce(goods.corrected_order_id, goods.id)
      left join document_lines l on l.document_id = goods.id
      where part.amount <> 0
    ), shares as (
      select ${posting}, rate_id, amount, sum(weight) as weight,
        sum(sum(weight)) over (${ofPart} order by rate_id) as so_far, sum(sum(weight)) over (${ofPart}) as whole
      from lines group by ${posting}, basis, piece, amount, rate_id
    )
    select row_number() over (order by date, document_id, is_reversal, rate_id) as id, ${posting}, rate_id, ${base} as base
    from shares where rate_id <> 0 group by ${posting}, rate_id having ${base} <> 0)`;
}

export const COMMISSION = scaled('e.base', 't.percent', sql.lit(100 * ONE));

/** What each posting `e` earns at each rate `t`. */
export function selectEarnings(context: Context, filters: CommissionFilters) {
  return unscoped(context.db)
    .selectFrom(basesOf(context, filters).as('e'))
    .innerJoin('commission_rates as t', 't.id', 'e.rate_id');
}

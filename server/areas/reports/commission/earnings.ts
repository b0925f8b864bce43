import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import type { CommissionBasis } from '../../../../domain/commission';
import type { Day } from '../../../../domain/dates';
import { ONE } from '../../../../domain/quantity';
import { type Operand, operand, sumOf, within } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
import type { Context } from '../../../http/context';
import { DateFilters, type Filters, IdFilter, rangeOf } from '../../../http/list';
import { unscoped } from '../../../http/row-scope';
import { inScope } from '../../../http/scope';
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
  const [db, { actor }] = [unscoped(context.db), context];
  const part = (
    basis: CommissionBasis,
    piece: Operand,
    goods: Operand,
    amount: Expression<unknown>,
    usedOn: Operand = sql`cast(null as text)`,
  ) =>
    [
      's.store_id',
      's.date',
      's.document_id',
      's.is_reversal',
      sql`cast(${sql.lit(basis)} as text)`.as('basis'),
      sql`${operand(piece)}`.as('piece'),
      sql`${operand(goods)}`.as('goods_id'),
      sql`${amount}`.as('amount'),
      sql`${operand(usedOn)}`.as('used_on'),
    ] as const;
  const ratedOn = (basis: CommissionBasis) =>
    sql`(select r.sales_id from commission_rates r where r.basis = ${sql.lit(basis)} and ${ofPeople(actor, 'r', filters)})`;
  const sales = selectTrade(context, filters).sales.where(
    sql<SqlBool>`s.sales_id in ${ratedOn('net_sales')}`,
  );
  const soldOn = sql`(case when d.kind = 'debt_adjustment' then d.corrected_order_id else d.id end)`;

  // Everybody's, since money may earn for one who no longer has its agent.
  const mayEarn = sql<SqlBool>`exists ${ratedOn('collected')}`;
  const money = selectCollections({ db, actor }, { ...filters, sales_id: undefined }).where(mayEarn);
  const sign = sql`(1 - 2 * s.is_reversal)`;
  const isPaidByThen = sql<SqlBool>`(h.used_on is null or s.is_reversal = 1)`;
  const shared = sql`(select ${sumOf('h.amount')} from receipt_shares h where h.document_id = d.id and ${isPaidByThen})`;
  const advances = db
    .selectFrom(
      db
        .selectFrom('receipt_shares')
        .select(['store_id', 'document_id', 'debit_id', 'amount', 'used_on as date'])
        .select(sql`0`.as('is_reversal'))
        .where('used_on', 'is not', null)
        .as('s'),
    )
    .where(inScope(actor, 's.store_id', filters.store_id))
    .where(within('s.date', rangeOf(filters)))
    .where(mayEarn);

  return sql`(${sql.join(
    [
      sales.select(part('net_sales', sql`0`, soldOn, sql`s.net`)),
      money.select(part('collected', sql`0`, 'd.paid_document_id', sql`s.amount - ${sign} * ${shared}`)),
      money
        .innerJoin('receipt_shares as h', 'h.document_id', 'd.id')
        .where(isPaidByThen)
        .select(part('collected', 'h.debit_id', 'h.debit_id', sql`${sign} * h.amount`, 'h.used_on')),
      // An advance that comes to pay for goods gives back what it earned without any, and earns theirs.
      advances.select(part('collected', sql`-s.debit_id`, sql`cast(null as bigint)`, sql`-s.amount`)),
      advances.select(part('collected', 's.debit_id', 's.debit_id', sql`s.amount`, 's.date')),
    ].map((one) => sql`select * from ${one.as('one')}`),
    sql` union all `,
  )})`;
}

/** The rate `r` is of the document's person, and in force on its day. */
function inForceFor(document: string): RawBuilder<SqlBool> {
  const its = (column: string) => sql.ref(`${document}.${column}`);
  return sql`r.sales_id = ${its('sales_id')} and r.store_id = ${its('store_id')}
    and r.starts_on <= ${its('date')} and (r.ends_on is null or r.ends_on >= ${its('date')})`;
}

// Below, `own` is a part's document, `d` the sale that it comes from, and `l` a line of its goods.

const LAST_RECEIPT = sql`(select max(id) from (
  select id from documents where paid_document_id = d.id and kind = 'receipt_voucher'
  union all select document_id from receipt_shares where debit_id = d.id) as paying where id < own.id)`;

/**
 * The document whose person and day decide the rates: the sale. Money for a sale that was made without any rate goes
 * by its receipt, and so does the refund of it.
 */
const TERMS_ID = sql`(case when d.id is null then own.id
  when part.basis = 'net_sales' then d.id
  when d.date <= coalesce(part.used_on, own.date)
    and exists (select 1 from commission_rates r where ${inForceFor('d')}) then d.id
  when own.kind = 'payment_voucher' then coalesce(${LAST_RECEIPT}, d.id)
  else own.id end)`;

function fits(column: 'category_id' | 'brand_id'): RawBuilder<SqlBool> {
  const wanted = sql.ref(`r.${column}`);
  return sql`(${wanted} is null or cast(${wanted} as text) = ${asApproved('products', column, 'l.product_id')})`;
}

const RATE_ID = sql`coalesce((select r.id from commission_rates r
  where r.basis = part.basis and ${inForceFor('terms')} and ${fits('category_id')} and ${fits('brand_id')}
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
      select part.*, terms.sales_id, ${RATE_ID} as rate_id, ${WEIGHT} as weight
      from ${partsOf(context, filters)} as part
      join documents own on own.id = part.document_id
      left join documents goods on goods.id = part.goods_id
      left join documents d on d.id = coalesce(goods.corrected_order_id, goods.id)
      left join documents terms on terms.id = ${TERMS_ID}
      left join document_lines l on l.document_id = goods.id
      where part.amount <> 0 and ${ofPeople(context.actor, 'terms', filters)}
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

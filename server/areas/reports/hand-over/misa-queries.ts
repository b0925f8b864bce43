import { sql, type SqlBool } from 'kysely';
import type { DocumentKind, PaymentMethod } from '../../../../domain/documents';
import type { Milli } from '../../../../domain/quantity';
import { allOf, type Condition, filterBy, flagOf, lookUp } from '../../../db/expressions';
import type { PartyKind } from '../../../db/tables/catalogue';
import type { Context } from '../../../http/context';
import { type DateFilters, rangeOf } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { postedDocuments } from '../../../documents';
import { bookedPurchaseLines, invoicedSalesEntries, PARTY_NAME, PARTY_TAX_CODE, purchased } from '../../tax';

/** A document that came and was cancelled within the period is nothing to enter. */
export function leavesATrace(period: DateFilters): Condition {
  const { start, end } = rangeOf(period);
  const cameAndWent = allOf([
    sql<SqlBool>`d.cancel_date is not null`,
    filterBy('d.listed_on', start, '>='),
    filterBy('d.cancel_date', end, '<='),
  ]);
  return sql<SqlBool>`not ${cameAndWent}`;
}

/** Codes and units are today's, as in the lists beside them. */
const GOODS = [
  'product.code as product_code',
  'l.name as product_name',
  'd.note',
  'p.code as party_code',
  lookUp('units', 'name', 'product.unit_id').as('unit'),
] as const;

/** The position of a combo line's first part that is goods. */
function firstPartOf(line: string) {
  return sql<number | null>`(select min(position) from line_components as one
    where one.line_id = ${sql.ref(`${line}.id`)} and ${lookUp('products', 'kind', 'one.product_id')} = 'goods')`;
}

/** A combo that moves stock comes once for each of its parts that is goods. */
export function selectSales(context: Context, period: DateFilters) {
  const movesStock = flagOf(sql`exists (select 1 from document_lines as line
    where document_id = d.id and coalesce(restock, 1) = 1 and (kind = 'goods' or ${firstPartOf('line')} is not null))`);
  return invoicedSalesEntries(context, period)
    .leftJoin('document_lines as l', 'l.id', 'e.line_id')
    .leftJoin('products as product', 'product.id', 'e.product_id')
    .leftJoin('line_components as c', (join) =>
      join
        .onRef('c.line_id', '=', 'l.id')
        .on(
          sql<SqlBool>`coalesce(l.restock, 1) = 1 and ${lookUp('products', 'kind', 'c.product_id')} = 'goods'`,
        ),
    )
    .leftJoin('products as part', 'part.id', 'c.product_id')
    .select(['part.code as part_code', 'part.name as part_name', 'c.line_quantity as part_quantity'])
    .select([
      lookUp('units', 'name', 'part.unit_id').as('part_unit'),
      flagOf(sql`c.position is null or c.position = ${firstPartOf('l')}`).as('is_first'),
    ])
    .select(GOODS)
    .select(['e.quantity', 'e.net', 'e.tax', 'l.kind as line_kind', 'l.is_gift', 'l.restock'])
    .select([sql<string>`coalesce(i.buyer_address, p.address)`.as('address'), movesStock.as('moves_stock')])
    .where(leavesATrace(period))
    .orderBy('s.date')
    .orderBy('s.id')
    .orderBy('e.id')
    .orderBy('c.position');
}

export function selectPurchases(context: Context, period: DateFilters) {
  const quantity = sql<Milli | null>`(posted.sign * l.base_quantity
    * (case d.kind when 'stock_in' then 1 when 'stock_out' then -1 end))`;
  return bookedPurchaseLines(context, period)
    .leftJoin('products as product', 'product.id', 'l.product_id')
    .select(GOODS)
    .select(['d.vat_is_cost', quantity.as('quantity')])
    .select([sql<number>`${purchased('net')}`.as('net'), sql<number>`${purchased('tax')}`.as('tax')])
    .where(leavesATrace(period))
    .orderBy('posted.date')
    .orderBy('posted.id')
    .orderBy('l.position');
}

/** Charges for lost containers and write-offs, which move a debt with neither goods nor money. */
export function selectDebtChanges({ db, actor }: Context, period: DateFilters) {
  const which = sql<SqlBool>`(${inScope(actor, 'd.store_id')} and d.kind in ('container_move', 'debt_adjustment')
    and (d.kind = 'container_move' or d.adjustment_kind = 'write_off') and d.total <> 0)`;
  return postedDocuments(db, which, rangeOf(period))
    .innerJoin('parties as p', 'p.id', 'd.party_id')
    .select(['posted.date', 'posted.is_reversal', 'posted.sign', 'd.store_id', 'd.kind as document_kind'])
    .select(['d.code', 'd.note', 'd.total', 'p.kind as party_kind', 'p.code as party_code'])
    .where(leavesATrace(period))
    .orderBy('posted.date')
    .orderBy('posted.id');
}

/** Opening cash is a balance, which MISA takes elsewhere. */
export function selectVouchers(
  { db, actor }: Context,
  period: DateFilters,
  kinds: DocumentKind[],
  method: PaymentMethod,
) {
  const which = allOf([inScope(actor, 'd.store_id'), sql<SqlBool>`d.kind in (${sql.join(kinds)})`]);
  return postedDocuments(db, which, rangeOf(period))
    .innerJoin('vouchers as v', 'v.document_id', 'd.id')
    .innerJoin('funds as fund', 'fund.id', 'v.fund_id')
    .leftJoin('funds as target', 'target.id', 'v.to_fund_id')
    .leftJoin('parties as p', 'p.id', 'd.party_id')
    .select([
      'posted.date',
      'posted.is_reversal',
      'posted.sign',
      'd.store_id',
      'd.kind as document_kind',
      'd.code',
    ])
    .select(['d.note', 'd.vat', 'd.sub_total', 'd.total_vat', 'd.total', 'd.vat_is_cost'])
    .select(['d.bill_series as invoice_series', 'd.bill_no as invoice_no', 'd.bill_date as invoice_date'])
    .select(['v.name', 'v.address', 'v.counts_in_profit', 'p.kind as party_kind', 'p.code as party_code'])
    .select(['fund.kind as fund_kind', 'target.kind as to_fund_kind'])
    .select([
      PARTY_NAME.as('party_name'),
      PARTY_TAX_CODE.as('tax_code'),
      lookUp('voucher_categories', 'name', 'v.category_id').as('category'),
      sql<string | null>`coalesce(fund.account_number, target.account_number)`.as('account_number'),
    ])
    .where('fund.kind', '=', method)
    .where('v.is_opening', '=', 0)
    .where(leavesATrace(period))
    .orderBy('posted.date')
    .orderBy('posted.id');
}

/** One row for each code, since the stores of a business share their records. */
export function selectParties({ db, actor }: Context, kind: PartyKind) {
  const firsts = db
    .selectFrom('parties')
    .select((eb) => eb.fn.min('id').as('id'))
    .where(inScope(actor, 'store_id'))
    .where('kind', '=', kind)
    .groupBy('code_key');
  return db
    .selectFrom('parties')
    .select(['code', 'name', 'address', 'tax', 'phone', 'email'])
    .where('id', 'in', firsts)
    .orderBy('code_key');
}

export function selectProducts({ db, actor }: Context) {
  const firsts = db
    .selectFrom('products')
    .select((eb) => eb.fn.min('id').as('id'))
    .where(inScope(actor, 'store_id'))
    .groupBy('code_key');
  return db
    .selectFrom('products as product')
    .select(['code', 'name', 'kind', 'vat', lookUp('units', 'name', 'product.unit_id').as('unit')])
    .where('id', 'in', firsts)
    .orderBy('code_key');
}

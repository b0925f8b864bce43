import { type Expression, sql, type SqlBool } from 'kysely';
import type { Day } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { VAT_NOT_DECLARED } from '../../../../domain/totals';
import { allOf, type Condition, sumOf, within } from '../../../db/expressions';
import type { Flag } from '../../../db/flag';
import type { Actor, Context } from '../../../http/context';
import { type DateFilters, rangeOf } from '../../../http/list';
import { chosenStore, inScope } from '../../../http/scope';
import { postedDocuments } from '../../../documents';
import { claimDayOf, PARTY_NAME, PARTY_TAX_CODE } from '../proof';
import { isFormerHouseholds, storesOfTaxpayer } from '../taxpayers';

export type VatPeriod = DateFilters & { store_id?: number; whole_taxpayer?: Flag };

function inStores(actor: Actor, column: string, { store_id, whole_taxpayer }: VatPeriod): Condition {
  if (!whole_taxpayer) return inScope(actor, column, store_id);
  const stores = storesOfTaxpayer(chosenStore(actor, store_id));
  return allOf([inScope(actor, column), sql<SqlBool>`${sql.ref(column)} in ${stores}`]);
}

/** The sales ledger's entries `e` under their postings `s`. A cover changes only a cost. */
export function salesEntries({ db, actor }: Context, period: VatPeriod) {
  return db
    .selectFrom('sales_postings as s')
    .innerJoin('sales_entries as e', 'e.posting_id', 's.id')
    .where(inStores(actor, 's.store_id', period))
    .where(within('s.date', rangeOf(period)))
    .where('s.is_cover', '=', 0);
}

/** Of those entries, the ones that a company declares. */
export const IS_DECLARED = sql<SqlBool>`not ${isFormerHouseholds('e')}`;

/** The invoice that stands for an order `d`, or that adjusts for a return or a rebate. */
export const INVOICE_ID = sql<number | null>`coalesce(
  (select id from invoices where order_id = d.id and kind in ('original', 'replacement') and status = 'issued'),
  (select id from invoices where document_id = d.id and status = 'issued'))`;

/** The same, with each one's document `d`, party `p` and invoice `i`. */
export function invoicedSalesEntries(context: Context, period: VatPeriod) {
  return salesEntries(context, period)
    .innerJoin('documents as d', 'd.id', 's.document_id')
    .innerJoin('parties as p', 'p.id', 's.party_id')
    .leftJoin('invoices as i', (join) => join.on('i.id', '=', INVOICE_ID))
    .select(['s.date', 's.is_reversal', 's.store_id', 's.document_id', 'd.kind as document_kind', 'd.code'])
    .select(['i.invoice_series', 'i.invoice_no', 'i.date as invoice_date', 'e.vat'])
    .select([
      sql<string>`coalesce(i.buyer_name, ${PARTY_NAME})`.as('party_name'),
      sql<string | null>`(case when i.id is null then ${PARTY_TAX_CODE} else i.buyer_tax_code end)`.as(
        'tax_code',
      ),
    ]);
}

/** A row for each rate of each posting. */
export function salesRows(context: Context, period: VatPeriod) {
  const rows = invoicedSalesEntries(context, period)
    .select([sql<number>`s.id * 1000 + e.vat`.as('id'), sql<string>`p.name_sort`.as('name_sort')])
    .select([sumOf('e.net').as('net'), sumOf('e.tax').as('total_vat')])
    .where(IS_DECLARED)
    .groupBy(['s.id', 'd.id', 'p.id', 'i.id', 'e.vat']);
  return context.db.selectFrom(rows.as('part'));
}

const LOWERS_A_PURCHASE = sql<SqlBool>`(d.stock_out_reason = 'supplier_return' or (d.adjustment_kind = 'price' and d.total < 0))`;

/**
 * When the VAT of `d` is declared, or null while it has no invoice. A return or a rebate has no number of its own,
 * and counts once an earlier purchase from its supplier does.
 */
const CLAIMED_FROM = sql<Day | null>`(case
  when d.bill_key is not null then ${claimDayOf('d')}
  when ${LOWERS_A_PURCHASE} then (select min(${claimDayOf('bill')}) from documents as bill
    where bill.party_id = d.party_id and bill.kind in ('stock_in', 'landed_cost') and bill.listed_on <= d.listed_on
      and bill.bill_key is not null and bill.vat_is_cost = 0 and bill.status <> 'draft') end)`;

const PURCHASE_RATE = sql<number>`coalesce(r.vat, l.vat, d.vat, ${sql.lit(VAT_NOT_DECLARED)})`;

/** A figure of the invoice's rate `r`, of the line `l`, or of a document without lines. Above 0 is bought. */
export function purchased(figure: 'net' | 'tax'): Expression<Dong> {
  const whole = figure === 'net' ? 'd.sub_total' : 'd.total_vat';
  return sql<Dong>`(posted.sign * (case when d.kind = 'stock_out' then -1 else 1 end)
    * coalesce(${sql.ref(`r.${figure}`)}, ${sql.ref(`l.${figure}`)}, ${sql.ref(whole)}))`;
}

/** An imported invoice's own rates `r` stand for the lines, unless those were edited to other totals. */
const AS_INVOICED = sql<SqlBool>`(d.total, d.total_vat) = (select sum(net + tax), sum(tax) from bill_rates where document_id = r.document_id)`;

function purchaseLines(posted: ReturnType<typeof postedDocuments>, byInvoice: Condition) {
  return posted
    .leftJoin('parties as p', 'p.id', 'd.party_id')
    .leftJoin('bill_rates as r', (join) => join.onRef('r.document_id', '=', 'd.id').on(byInvoice))
    .leftJoin('document_lines as l', (join) =>
      join.onRef('l.document_id', '=', 'd.id').on('r.vat', 'is', null),
    )
    .select([
      'posted.date',
      'posted.is_reversal',
      'd.store_id',
      'posted.document_id',
      'd.kind as document_kind',
    ])
    .select([
      'd.code',
      'd.bill_series as invoice_series',
      'd.bill_no as invoice_no',
      'd.bill_date as invoice_date',
    ])
    .select([PARTY_NAME.as('party_name'), PARTY_TAX_CODE.as('tax_code'), PURCHASE_RATE.as('vat')]);
}

/** The lines `l` of what was bought, sent back or repriced, and expenses that have a rate or an invoice, on the books' dates. */
export function bookedPurchaseLines(
  { db, actor }: Context,
  period: VatPeriod,
  byInvoice: Condition = sql`1 = 0`,
) {
  const which = sql<SqlBool>`(${inStores(actor, 'd.store_id', period)}
    and d.kind in ('stock_in', 'landed_cost', 'stock_out', 'debt_adjustment', 'payment_voucher')
    and (d.kind in ('stock_in', 'landed_cost') or d.stock_out_reason = 'supplier_return' or d.adjustment_kind = 'price'
      or (d.kind = 'payment_voucher' and (d.vat is not null or d.bill_key is not null))))`;
  return purchaseLines(postedDocuments(db, which, rangeOf(period)), byInvoice).where(
    sql<SqlBool>`coalesce(p.kind, 'supplier') = 'supplier'`,
  );
}

/** A row for each rate of each posting. A household deducts none. */
function byRate({ db }: Context, lines: ReturnType<typeof purchaseLines>) {
  const rows = lines
    .select([sql<number>`posted.id * 1000 + ${PURCHASE_RATE}`.as('id')])
    .select(
      sql<string>`coalesce(p.name_sort, (select name_sort from vouchers where document_id = d.id))`.as(
        'name_sort',
      ),
    )
    .select([sumOf(purchased('net')).as('net'), sumOf(purchased('tax')).as('total_vat')])
    .where('d.vat_is_cost', '=', 0)
    .groupBy([
      'posted.id',
      'posted.document_id',
      'posted.date',
      'posted.is_reversal',
      'd.id',
      'p.id',
      PURCHASE_RATE,
    ]);
  return db.selectFrom(rows.as('part'));
}

/** Its VAT is not declared by the period's end. */
function isUnclaimed(period: VatPeriod): Condition {
  return sql`coalesce(${CLAIMED_FROM} > ${rangeOf(period).end ?? '9999'}, true)`;
}

export function bookedPurchaseRows(context: Context, period: VatPeriod & { unclaimed?: Flag }) {
  const lines = bookedPurchaseLines(context, period, AS_INVOICED);
  return byRate(context, period.unclaimed ? lines.where(isUnclaimed(period)) : lines);
}

/** The sums of those rows, and the unclaimed part of each. */
export function bookedByRate(context: Context, period: VatPeriod) {
  return bookedPurchaseLines(context, period, AS_INVOICED)
    .clearSelect()
    .select([PURCHASE_RATE.as('vat'), sumOf(purchased('net')).as('net'), sumOf(purchased('tax')).as('tax')])
    .select(sumOf(purchased('tax'), isUnclaimed(period)).as('unclaimed'))
    .where('d.vat_is_cost', '=', 0)
    .groupBy(PURCHASE_RATE)
    .orderBy(PURCHASE_RATE)
    .execute();
}

/** Purchases with an invoice, on the days on which their VAT is declared. */
export function claimedPurchaseRows(context: Context, period: VatPeriod) {
  const { db, actor } = context;
  const own = inStores(actor, 'store_id', period);
  // By two narrow indexes, since no index has the day of a claim.
  const which = sql<SqlBool>`d.id in (select id from documents where bill_key is not null and ${own}
    union all select id from documents where kind in ('stock_out', 'debt_adjustment')
      and party_id in (select id from parties where kind = 'supplier' and ${own}))`;
  return byRate(
    context,
    purchaseLines(postedDocuments(db, which, rangeOf(period), CLAIMED_FROM), AS_INVOICED),
  );
}

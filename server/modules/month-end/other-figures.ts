import { sql, type SqlBool } from 'kysely';
import { today } from '../../../domain/dates';
import type { DocumentKind } from '../../../domain/documents';
import type { Dong } from '../../../domain/money';
import { sumOf, within } from '../../db/expressions';
import type { Context } from '../../http/context';
import { type DateFilters, rangeOf } from '../../http/list';
import { inScope } from '../../http/scope';

export type Period = DateFilters & { store_id?: number };

export interface VatAtRate {
  vat: number;
  net: Dong;
  tax: Dong;
}

/** Documents `d` as they count in a period: `sign` is 1 for an approval in it, and −1 for a cancellation in it. */
function postedIn({ db, actor }: Context, period: Period, kinds: DocumentKind[]) {
  const range = rangeOf(period);
  const documents = db
    .selectFrom('documents')
    .where(inScope(actor, 'store_id', period.store_id))
    .where('kind', 'in', kinds);
  const approvals = documents
    .select(['id', sql<number>`1`.as('sign')])
    .where('status', '!=', 'draft')
    .where(within('listed_on', range));
  const cancellations = documents
    .select(['id', sql<number>`-1`.as('sign')])
    .where('cancel_date', 'is not', null)
    .where(within('cancel_date', range));
  return db
    .selectFrom(approvals.unionAll(cancellations).as('posted'))
    .innerJoin('documents as d', 'd.id', 'posted.id')
    .innerJoin('parties as p', 'p.id', 'd.party_id');
}

export async function stockGain({ db, actor }: Context, period: Period): Promise<Dong> {
  const { gain } = await db
    .selectFrom('stock_entries')
    .select(sumOf('gain').as('gain'))
    .where(inScope(actor, 'store_id', period.store_id))
    .where(within('date', rangeOf(period)))
    .executeTakeFirstOrThrow();
  return gain;
}

/** Write-offs, and suppliers' rebates and price corrections, whose VAT a company settles with the tax office instead. */
export async function debtGain(context: Context, period: Period): Promise<Dong> {
  const gain = sql`posted.sign * (case
    when p.kind = 'agent' then d.total
    when d.reason = 'price' and d.vat_is_cost = 0 then -d.sub_total
    else -d.total end)`;
  const { total } = await postedIn(context, period, ['debt_adjustment'])
    .select(sumOf(gain).as('total'))
    .where(sql<SqlBool>`(d.reason = 'write_off' or (d.reason = 'price' and p.kind = 'supplier'))`)
    .executeTakeFirstOrThrow();
  return total;
}

export function cashByCategory(
  { db, actor }: Context,
  period: Period,
): Promise<
  { id: number; store_id: number; name: string; counts_in_profit: 0 | 1; income: Dong; expense: Dong }[]
> {
  return db
    .selectFrom('cash_entries as e')
    .innerJoin('vouchers as v', 'v.document_id', 'e.document_id')
    .innerJoin('voucher_categories as c', 'c.id', 'v.category_id')
    .select([
      'c.id',
      'c.store_id',
      'c.name',
      'c.counts_in_profit',
      sumOf('e.amount', sql<SqlBool>`e.flow = 'revenue'`).as('income'),
      sumOf(sql`-e.amount`, sql<SqlBool>`e.flow = 'expense'`).as('expense'),
    ])
    .where(inScope(actor, 'e.store_id', period.store_id))
    .where(within('e.date', rangeOf(period)))
    .groupBy('c.id')
    .orderBy('c.name_sort')
    .orderBy('c.id')
    .execute();
}

/** Stock-ins, less returns to suppliers, with suppliers' price adjustments. A household deducts none. */
export function vatOnPurchases(context: Context, period: Period): Promise<VatAtRate[]> {
  const direction = sql`posted.sign * (case when d.kind = 'stock_in' then 1 else -1 end)`;
  const goods = postedIn(context, period, ['stock_in', 'stock_out'])
    .innerJoin('document_lines as l', 'l.document_id', 'd.id')
    .where('d.vat_is_cost', '=', 0)
    .select([
      'l.vat',
      sql<number>`${direction} * l.net`.as('net'),
      sql<number>`${direction} * l.tax`.as('tax'),
    ]);
  const adjustments = postedIn(context, period, ['debt_adjustment'])
    .select([
      sql<number>`d.vat`.as('vat'),
      sql<number>`posted.sign * d.sub_total`.as('net'),
      sql<number>`posted.sign * d.total_vat`.as('tax'),
    ])
    .where((eb) => eb.and({ 'd.reason': 'price', 'p.kind': 'supplier', 'd.vat_is_cost': 0 }));
  return context.db
    .selectFrom(goods.unionAll(adjustments).as('part'))
    .select(['vat', sumOf('net').as('net'), sumOf('tax').as('tax')])
    .groupBy('vat')
    .orderBy('vat')
    .execute();
}

/** Parties `p`, and the debt of each at the period's end: today's less the entries after it. */
function debtsAtEnd({ db, actor }: Context, period: Period) {
  const { end = today() } = rangeOf(period);
  return {
    closing: sql<Dong>`b.debt - (select ${sumOf('amount')} from debt_entries where party_id = b.party_id and date > ${end})`,
    parties: db
      .selectFrom('debt_balances as b')
      .innerJoin('parties as p', 'p.id', 'b.party_id')
      .where(inScope(actor, 'p.store_id', period.store_id)),
  };
}

export function closingDebts(context: Context, period: Period): Promise<{ receivable: Dong; payable: Dong }> {
  const { closing, parties } = debtsAtEnd(context, period);
  return parties
    .select([
      sumOf(closing, sql<SqlBool>`p.kind = 'agent'`).as('receivable'),
      sumOf(closing, sql<SqlBool>`p.kind = 'supplier'`).as('payable'),
    ])
    .executeTakeFirstOrThrow();
}

export interface PartyDebt {
  kind: 'agent' | 'supplier';
  name: string;
  debt: Dong;
}

export function closingDebtsByParty(context: Context, period: Period): Promise<PartyDebt[]> {
  const { closing, parties } = debtsAtEnd(context, period);
  return parties
    .select(['p.kind', 'p.name', closing.as('debt')])
    .where(closing, '!=', 0)
    .orderBy('p.name_sort')
    .orderBy('p.id')
    .execute();
}

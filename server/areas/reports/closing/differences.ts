import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { DIFFERENCE_REASONS, type DifferenceReason } from '../../../../domain/invoices';
import type { Dong } from '../../../../domain/money';
import { countOf, filterBy, sumOf, within } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { aggregate, asStored, DateFilters, defineList, rangeOf } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { INVOICE_ID, salesEntries } from '../../tax';
import type { Period } from '../month-end';

/** A store without an account at the provider issues its invoices elsewhere, and has none to compare. */
function invoicingStores({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('stores')
    .select('id')
    .where(inScope(actor, 'id', storeId))
    .where('invoice_password', 'is not', null);
}

/** What the period's books and the period's standing invoices hold of each document. */
function bothSides(context: Context, period: Period) {
  const { db } = context;
  const stores = invoicingStores(context, period.store_id);
  const none = sql<Dong>`0`;
  const booked = salesEntries(context, period)
    .where('s.store_id', 'in', stores)
    .select(['s.document_id', sql<Dong>`e.net + e.tax`.as('booked'), 'e.tax as booked_vat'])
    .select([none.as('invoiced'), none.as('invoiced_vat')]);
  const invoiced = db
    .selectFrom('invoices')
    .where('store_id', 'in', stores)
    .where(within('date', rangeOf(period)))
    .where('status', '=', 'issued')
    .select(sql<number>`coalesce(document_id, order_id)`.as('document_id'))
    .select([none.as('booked'), none.as('booked_vat'), 'total as invoiced', 'total_vat as invoiced_vat']);
  return db.selectFrom(booked.unionAll(invoiced).as('side'));
}

const SIDES = {
  booked: sumOf('side.booked'),
  booked_vat: sumOf('side.booked_vat'),
  invoiced: sumOf('side.invoiced'),
  invoiced_vat: sumOf('side.invoiced_vat'),
};

const REASON = sql<DifferenceReason>`(case
  when d.status = 'cancelled' then 'cancelled_later'
  when i.id is null and d.kind = 'order' then 'not_invoiced'
  when i.id is null then 'not_adjusted'
  when gap.booked <> 0 and gap.invoiced <> 0 then 'other_amount'
  else 'other_period' end)`;

function selectDifferences(context: Context, period: Period) {
  const gaps = bothSides(context, period)
    .select(['side.document_id', SIDES.booked.as('booked'), SIDES.invoiced.as('invoiced')])
    .select(sumOf(sql`side.booked_vat - side.invoiced_vat`).as('vat_difference'))
    .groupBy('side.document_id');
  const rows = context.db
    .selectFrom(gaps.as('gap'))
    .innerJoin('documents as d', 'd.id', 'gap.document_id')
    .leftJoin('invoices as i', (join) => join.on('i.id', '=', INVOICE_ID))
    .select([
      'd.id',
      'd.store_id',
      'd.kind as document_kind',
      'd.code',
      'i.invoice_no',
      'i.date as invoice_date',
    ])
    .select([sql<Day>`d.listed_on`.as('date'), REASON.as('reason'), 'gap.vat_difference'])
    .select(sql<Dong>`gap.booked - gap.invoiced`.as('difference'))
    .where(sql<SqlBool>`(gap.booked <> gap.invoiced or gap.vat_difference <> 0)`);
  return context.db.selectFrom(rows.as('part'));
}

const GAP_OUTPUT = {
  difference: out.money.meta({ description: 'The books less the invoices, VAT included' }),
  vat_difference: out.money,
};
export const GAP_SUMS = { difference: sumOf('difference'), vat_difference: sumOf('vat_difference') };

export const differenceList = defineList({
  filters: { ...DateFilters, reason: z.enum(DIFFERENCE_REASONS).optional() },
  item: z
    .object({
      id: out.id.meta({ description: "The document's" }),
      store_id: out.id,
      document_kind: out.text,
      code: out.text,
      date: out.day,
      invoice_no: out.maybeText,
      invoice_date: out.day.nullable(),
      reason: z.enum(DIFFERENCE_REASONS),
      ...GAP_OUTPUT,
    })
    .meta({ id: 'InvoiceDifference' }),
  select: (context, filters) =>
    selectDifferences(context, filters).selectAll().where(filterBy('reason', filters.reason)),
  sortable: {
    id: 'id',
    date: 'date',
    code: 'code',
    difference: 'difference',
    vat_difference: 'vat_difference',
  },
  newestFirstBy: 'date',
  present: asStored,
});

export const AgainstInvoices = z.object({
  booked: out.money.meta({ description: 'Sales, VAT included' }),
  booked_vat: out.money,
  invoiced: out.money.meta({ description: 'The standing invoices that are dated in the period' }),
  invoiced_vat: out.money,
  reasons: z
    .array(z.object({ reason: z.enum(DIFFERENCE_REASONS), count: out.count, ...GAP_OUTPUT }))
    .meta({ description: 'They add up to the whole difference' }),
});

export async function booksAgainstInvoices(
  context: Context,
  period: Period,
): Promise<z.input<typeof AgainstInvoices> | undefined> {
  if (!(await invoicingStores(context, period.store_id).limit(1).executeTakeFirst())) return undefined;
  const found = await selectDifferences(context, period)
    .select(['reason', countOf().as('count')])
    .select([GAP_SUMS.difference.as('difference'), GAP_SUMS.vat_difference.as('vat_difference')])
    .groupBy('reason')
    .execute();
  return {
    ...(await aggregate(bothSides(context, period), SIDES)),
    reasons: DIFFERENCE_REASONS.flatMap((reason) => found.filter((row) => row.reason === reason)),
  };
}

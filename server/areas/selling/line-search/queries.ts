import { type Expression, type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { DOCUMENT_STATUSES, type DocumentKind, STOCK_OUT_REASONS } from '../../../../domain/documents';
import { discountPercent } from '../../../../domain/money';
import { pricePerUnit } from '../../../../domain/quantity';
import { filterBy, matches, sumOf, within } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import type { Context } from '../../../http/context';
import { DateFilters, defineList, type Filters, IdFilter, Keyword, rangeOf } from '../../../http/list';
import { filterByRecord, InAllStores } from '../../../http/merged-list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { codeOf, STANDS } from '../../../documents';
import {
  BoughtFor,
  kindsOf,
  loadOrdersOf,
  POSTED_AS,
  PURCHASE_FILTERS,
  ReceiptTypeFilter,
} from '../../buying';

const LINE_FILTERS = {
  name: Keyword,
  status: z
    .enum(DOCUMENT_STATUSES)
    .optional()
    .meta({ description: 'Cancelled documents are left out by default' }),
  ...DateFilters,
};

const LINE_FIELDS = {
  id: out.id,
  document_id: out.id,
  status: z.enum(DOCUMENT_STATUSES),
  date: out.day,
  product_id: out.id,
  product_code: out.text,
  inventory_name: out.text,
  quantity: out.quantity,
  unit: out.text,
  unit_price: out.money,
  discount: z.number().meta({ description: 'Percent below the market price' }),
  given_discount: z
    .number()
    .meta({ description: "Percent below the line's default price, or the supplier's" }),
  sub_total: out.money,
};

function shareBelow(column: string): RawBuilder<number> {
  const price = sql.ref(column);
  return sql`(case when l.is_gift = 0 and ${price} > l.unit_price then 1 - l.unit_price * 1.0 / ${price} else 0 end)`;
}

const LINE_SORTING = {
  id: 'l.id',
  status: 'd.status',
  date: 'd.listed_on',
  product_code: 'x.code_key',
  inventory_name: 'x.name_sort',
  quantity: 'l.quantity',
  unit: 'l.unit',
  unit_price: 'l.unit_price',
  discount: shareBelow('l.reference_price'),
  given_discount: shareBelow('l.default_price'),
  sub_total: 'l.sub_total',
};

export const LINE_SUMS = { sub_total: sumOf('l.sub_total') };

function selectLines(
  { db, actor }: Context,
  kinds: readonly DocumentKind[],
  linesOf: Expression<number>,
  filters: Filters<typeof LINE_FILTERS>,
) {
  return db
    .selectFrom('documents as d')
    .innerJoin('document_lines as l', (join) => join.on('l.document_id', '=', linesOf))
    .innerJoin('products as x', 'x.id', 'l.product_id')
    .leftJoin('parties as p', 'p.id', 'd.party_id')
    .selectAll('l')
    .select([
      'd.id as shown_id',
      'd.code',
      'd.status',
      'd.listed_on as date',
      'd.created_at',
      'd.approved_at',
      'd.stock_out_reason as reason',
      'p.name as party_name',
      'x.code as product_code',
    ])
    .where(inScope(actor, 'd.store_id', filters.store_id))
    .where('d.kind', 'in', kinds)
    .where(filters.status ? filterBy('d.status', filters.status) : STANDS)
    .where(within('d.listed_on', rangeOf(filters)))
    .where(matches(filters.name, 'x.search_text'));
}

type FoundLine = SelectedBy<typeof selectLines>;

function toLine<Row extends FoundLine>(row: Row) {
  return {
    ...row,
    document_id: row.shown_id,
    inventory_name: row.name,
    discount: row.is_gift ? 0 : discountPercent(row.reference_price, row.unit_price),
    given_discount: row.is_gift ? 0 : discountPercent(row.default_price ?? 0, row.unit_price),
  };
}

const LINE_COST = sql<
  number | null
>`(select -sum(value) from stock_entries where document_id = d.id and line_id = l.id and is_reversal = 0)`;

export const orderLines = defineList({
  filters: { ...LINE_FILTERS, agency_id: IdFilter },
  item: z
    .object({
      ...LINE_FIELDS,
      order_code: out.text,
      agency_name: out.text,
      is_gift: out.yesNo,
      market_price: out.money,
      cost_price: out.cost
        .nullable()
        .meta({ description: 'For one unit, as it left the stock. Left out without `cost-list`' }),
      created_at: out.instant,
    })
    .meta({ id: 'OrderLineRow' }),
  select: (context, filters) =>
    selectLines(context, ['order'], sql.ref('d.id'), filters)
      .select(LINE_COST.as('line_cost'))
      .where(filterBy('d.party_id', filters.agency_id)),
  sortable: {
    ...LINE_SORTING,
    order_code: 'd.code',
    agency_name: 'p.name_sort',
    market_price: 'l.reference_price',
    cost_price: sql`${LINE_COST} * 1.0 / l.quantity`,
    created_at: 'd.created_at',
  },
  present: (_, rows) =>
    rows.map((row) => ({
      ...toLine(row),
      order_code: row.code,
      agency_name: row.party_name ?? '',
      market_price: row.reference_price,
      cost_price: row.line_cost === null ? null : pricePerUnit(row.line_cost, row.quantity),
    })),
});

const ReceiptLineRow = z
  .object({
    ...LINE_FIELDS,
    receipt_code: out.text,
    reason: z.enum(STOCK_OUT_REASONS).nullable(),
    supplier_name: out.maybeText.meta({ description: "The agent, on a sale's stock-out note" }),
    approved_at: out.instant.nullable(),
  })
  .meta({ id: 'ReceiptLineRow' });
export type ReceiptLineRow = z.output<typeof ReceiptLineRow>;

function toReceiptLineRow(row: FoundLine): z.input<typeof ReceiptLineRow> {
  return {
    ...toLine(row),
    receipt_code: row.code,
    supplier_name: row.party_name,
  };
}

export const receiptLines = defineList({
  filters: { ...LINE_FILTERS, receipt_type: ReceiptTypeFilter, supplier_id: IdFilter },
  item: ReceiptLineRow,
  select: (context, filters) =>
    selectLines(context, kindsOf(filters.receipt_type), POSTED_AS, filters).where(
      filterBy('d.party_id', filters.supplier_id),
    ),
  sortable: {
    ...LINE_SORTING,
    receipt_code: 'd.code',
    supplier_name: 'p.name_sort',
    approved_at: 'd.approved_at',
  },
  present: (_, rows) => rows.map(toReceiptLineRow),
});

const PurchasedLineRow = ReceiptLineRow.extend({ store_id: out.id, order: BoughtFor }).meta({
  id: 'PurchasedLineRow',
});

/** A supplier's purchase history, a row for each line. */
export const purchasedLines = defineList({
  filters: { ...LINE_FILTERS, ...PURCHASE_FILTERS, in_all_stores: InAllStores },
  item: PurchasedLineRow,
  select: (context, filters) =>
    selectLines(context, ['stock_in'], sql.ref('d.id'), {
      ...filters,
      name: filters.product_name ?? filters.name,
      status: filters.delivering ? 'draft' : filters.status,
    })
      .where(filterByRecord('d.party_id', 'parties', filters.supplier_id, filters.in_all_stores))
      .select(['d.store_id', 'd.bought_for_id', codeOf('bought_for_id').as('order_code')]),
  sortable: receiptLines.sortable,
  async present(context, rows) {
    const orderOf = await loadOrdersOf(context, rows);
    return rows.map((row) => ({
      ...toReceiptLineRow(row),
      store_id: row.store_id,
      order: orderOf(row, row),
    }));
  },
});

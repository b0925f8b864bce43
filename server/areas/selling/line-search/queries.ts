import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import {
  DOCUMENT_STATUSES,
  type DocumentKind,
  RECEIPT_TYPE,
  STOCK_OUT_REASONS,
} from '../../../../domain/documents';
import { discountPercent } from '../../../../domain/money';
import { pricePerUnit } from '../../../../domain/quantity';
import { allOf, type Condition, filterBy, matches, within } from '../../../db/expressions';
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
import { searchLines } from './shortcut';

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

function matchesDocuments(
  { actor }: Context,
  kinds: readonly DocumentKind[],
  filters: Filters<typeof LINE_FILTERS>,
): Condition {
  return allOf([
    inScope(actor, 'd.store_id', filters.store_id),
    sql<SqlBool>`d.kind in (${sql.join(kinds)})`,
    filters.status ? filterBy('d.status', filters.status) : STANDS,
    within('d.listed_on', rangeOf(filters)),
  ]);
}

function selectLines(
  context: Context,
  kinds: readonly DocumentKind[],
  linesOf: Expression<number>,
  filters: Filters<typeof LINE_FILTERS>,
) {
  return context.db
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
    .where(matchesDocuments(context, kinds, filters))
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

function selectOrderLines(context: Context, filters: Filters<typeof LINE_FILTERS>) {
  return selectLines(context, ['order'], sql.ref('d.id'), filters).select(LINE_COST.as('line_cost'));
}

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
    selectOrderLines(context, filters).where(filterBy('d.party_id', filters.agency_id)),
  shortcut: {
    knows: Object.keys(LINE_FILTERS),
    take: (context, filters) =>
      searchLines(context, {
        kind: 'order',
        filters,
        documents: matchesDocuments(context, ['order'], filters),
        selectWith: (changes) => selectOrderLines(context, { ...filters, ...changes }),
      }),
  },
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

type Purchases = Filters<typeof LINE_FILTERS> & { supplier_id?: number; in_all_stores?: number };

function isSupplier({ supplier_id, in_all_stores }: Purchases, column: string): Condition {
  return filterByRecord(column, 'parties', supplier_id, in_all_stores);
}

function selectPurchases(context: Context, filters: Purchases) {
  return selectLines(context, ['stock_in'], sql.ref('d.id'), filters)
    .where(isSupplier(filters, 'd.party_id'))
    .select(['d.store_id', 'd.bought_for_id', codeOf('bought_for_id').as('order_code')]);
}

function searchPurchases(context: Context, filters: Purchases) {
  return searchLines(context, {
    kind: 'stock_in',
    filters,
    isSupplier: (column) => isSupplier(filters, column),
    documents: allOf([matchesDocuments(context, ['stock_in'], filters), isSupplier(filters, 'd.party_id')]),
    selectWith: (changes) => selectPurchases(context, { ...filters, ...changes }),
  });
}

export const receiptLines = defineList({
  filters: { ...LINE_FILTERS, receipt_type: ReceiptTypeFilter, supplier_id: IdFilter },
  item: ReceiptLineRow,
  select: (context, filters) =>
    selectLines(context, kindsOf(filters.receipt_type), POSTED_AS, filters).where(
      filterBy('d.party_id', filters.supplier_id),
    ),
  shortcut: {
    knows: [...Object.keys(LINE_FILTERS), 'receipt_type', 'supplier_id'],
    take: async (context, filters) =>
      filters.receipt_type === RECEIPT_TYPE.in ? searchPurchases(context, filters) : undefined,
  },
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

const PURCHASED_FILTERS = { ...LINE_FILTERS, ...PURCHASE_FILTERS, in_all_stores: InAllStores };

function asPurchases(filters: Filters<typeof PURCHASED_FILTERS>): Purchases {
  return {
    ...filters,
    name: filters.product_name ?? filters.name,
    status: filters.delivering ? 'draft' : filters.status,
  };
}

/** A supplier's purchase history, a row for each line. */
export const purchasedLines = defineList({
  filters: PURCHASED_FILTERS,
  item: PurchasedLineRow,
  select: (context, filters) => selectPurchases(context, asPurchases(filters)),
  shortcut: {
    knows: Object.keys(PURCHASED_FILTERS),
    take: (context, filters) => searchPurchases(context, asPurchases(filters)),
  },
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

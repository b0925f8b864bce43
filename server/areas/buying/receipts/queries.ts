import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { type DocumentKind, RECEIPT_TYPE, STOCK_OUT_REASONS } from '../../../../domain/documents';
import { ALWAYS, filterBy, lookUp } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import type { Context } from '../../../http/context';
import { fromText, VatRate } from '../../../http/fields';
import { defineList, IdFilter } from '../../../http/list';
import { conflict, found } from '../../../messages/refusals';
import {
  AMOUNT_SORTING,
  codeOf,
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  documentRecords,
  documentTally,
  type DocumentType,
  loadLines,
  matchesDocument,
  partiesOf,
  PARTY_SORT,
  REMAINING,
  selectDocuments,
  type StoredLine,
} from '../../../documents';
import { BILL_FILTERS, billOf, matchesBill } from '../../money';
import { ReceiptRow, ReceiptType } from './schema';

const KINDS = ['stock_in', 'stock_out'] as const;

export const ReceiptTypeFilter = fromText(ReceiptType).optional();

export function kindsOf(receiptType: 0 | 1 | undefined): readonly DocumentKind[] {
  return receiptType === undefined ? KINDS : [KINDS[receiptType]];
}

/** A sale's stock-out note has no lines or entries of its own: they are its order's. */
export const POSTED_AS = sql<number>`coalesce(d.delivered_order_id, d.id)`;

export function selectReceipts(context: Context, kinds: readonly DocumentKind[], storeId?: number) {
  return selectDocuments(context, kinds, storeId)
    .select(
      lookUp('documents', 'code', sql`coalesce(d.delivered_order_id, d.bought_for_id)`).as('order_code'),
    )
    .select(codeOf('purchase_order_id').as('purchase_order_code'));
}

export function toReceiptRow(row: SelectedBy<typeof selectReceipts>) {
  return {
    ...row,
    ...partiesOf(row),
    ...billOf(row),
    has_invoice: row.has_bill,
    receipt_code: row.code,
    receipt_type: row.kind === 'stock_in' ? RECEIPT_TYPE.in : RECEIPT_TYPE.out,
    reason: row.stock_out_reason,
    order_id: row.delivered_order_id ?? row.bought_for_id,
  };
}

export function toReceiptLine(line: StoredLine): StoredLine & { price: number } {
  return { ...line, price: line.unit_price };
}

async function loadReceipt(context: Context, id: number) {
  const row = found(
    await selectReceipts(context, KINDS)
      .select(REMAINING.as('remaining'))
      .select(lookUp('documents', 'delivery_address', 'd.delivered_order_id').as('delivered_to'))
      .leftJoin('bill_files as f', 'f.document_id', 'd.id')
      .select(['f.name as invoice_file', 'f.total as invoice_total'])
      .select(
        sql<number>`(select abs(coalesce(sum(value), 0)) from stock_entries where document_id = ${POSTED_AS} and is_reversal = 0 and movement <> 'cover')`.as(
          'cost',
        ),
      )
      .where('d.id', '=', id)
      .executeTakeFirst(),
  );
  const lines = await loadLines(context.db, row.delivered_order_id ?? id);
  return {
    ...toReceiptRow(row),
    remaining: row.remaining,
    cost: row.cost,
    delivery_address: row.delivered_to,
    invoice_file: row.invoice_file,
    invoice_total: row.invoice_total,
    receipt_detail: lines.map(toReceiptLine),
  };
}

export type ReceiptView = Awaited<ReturnType<typeof loadReceipt>>;

export const receiptType: DocumentType<ReceiptView> = {
  kinds: KINDS,
  linesField: 'items',
  isNewTrade: (kind) => kind === 'stock_in',
  records: documentRecords('stock_in', {
    load: loadReceipt,
    facts: (receipt) => ({
      ...documentFacts(receipt, receipt.receipt_detail),
      ...billOf(receipt),
      has_invoice: receipt.has_bill === 1 || null,
      file: receipt.invoice_file,
      reason: receipt.reason,
      order_code: receipt.order_code,
      purchase_order: receipt.purchase_order_code,
    }),
  }),
  async beforeCancel(_, { code, stock_out_reason }) {
    if (stock_out_reason === 'sale') throw conflict('cancelled_with_order', { code });
  },
};

export const receiptList = defineList({
  filters: {
    ...DOCUMENT_FILTERS,
    ...BILL_FILTERS,
    receipt_type: ReceiptTypeFilter,
    reason: z.enum(STOCK_OUT_REASONS).optional(),
    supplier_id: IdFilter,
    vat: fromText(VatRate).optional().meta({ description: 'With a line at this rate' }),
  },
  item: ReceiptRow,
  select: (context, filters) =>
    selectReceipts(context, kindsOf(filters.receipt_type), filters.store_id)
      .where(matchesDocument(filters))
      .where(matchesBill(filters))
      .where(
        filters.vat === undefined
          ? ALWAYS
          : sql<SqlBool>`exists (select 1 from document_lines where document_id = ${POSTED_AS} and vat = ${filters.vat})`,
      )
      .where(filterBy('d.stock_out_reason', filters.reason))
      .where(filterBy('d.party_id', filters.supplier_id)),
  tally: documentTally<{ receipt_type?: 0 | 1 }>(({ receipt_type }) => kindsOf(receipt_type), {
    receipt_type: RECEIPT_TYPE.out,
  }),
  sortable: {
    ...DOCUMENT_SORTING,
    ...AMOUNT_SORTING,
    receipt_code: 'd.code',
    due_date: 'd.due_date',
    supplier: PARTY_SORT,
    reason: 'd.stock_out_reason',
  },
  present: (_, rows) => rows.map(toReceiptRow),
});

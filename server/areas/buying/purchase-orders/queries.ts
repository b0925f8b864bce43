import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { scale } from '../../../../domain/arithmetic';
import { PURCHASE_PROGRESS, type PurchaseProgress } from '../../../../domain/purchase-orders';
import { formatMilli, type Milli } from '../../../../domain/quantity';
import { ALWAYS, filterBy } from '../../../db/expressions';
import { flag } from '../../../db/flag';
import type { SelectedBy } from '../../../db/rows';
import type { Context } from '../../../http/context';
import { FlagField } from '../../../http/fields';
import { defineList, IdFilter } from '../../../http/list';
import { conflict, found } from '../../../messages/refusals';
import {
  AMOUNT_SORTING,
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  documentRecords,
  documentTally,
  type DocumentType,
  loadLines,
  matchesDocument,
  PARTY_SORT,
  requiredParty,
  selectDocuments,
} from '../../../documents';
import { forgetProgress, loadProgress } from './progress';
import { remainderOf } from './remainder';
import { PurchaseOrderRow } from './schema';

const KINDS = ['purchase_order'] as const;

const PROGRESS = sql<PurchaseProgress | null>`(
  select case
    when max(o.remaining_quantity) > 0 then case when max(o.received_quantity) > 0 then 'part_received' else 'awaited' end
    when min(o.received_quantity - l.base_quantity) < 0 then 'closed_short'
    when count(*) > 0 then 'all_received' end
  from purchase_progress o join document_lines l on l.id = o.line_id where o.document_id = d.id)`;

const IS_OPEN = sql<SqlBool>`d.id in (select document_id from purchase_progress where remaining_quantity > 0)`;

export function selectPurchaseOrders(context: Context, storeId?: number) {
  return selectDocuments(context, KINDS, storeId).select(PROGRESS.as('progress'));
}

function toRow(row: SelectedBy<typeof selectPurchaseOrders>) {
  const supplier = requiredParty(row);
  return { ...row, supplier, supplier_id: supplier.id };
}

async function loadPurchaseOrder(context: Context, id: number) {
  const { db } = context;
  const row = found(await selectPurchaseOrders(context).where('d.id', '=', id).executeTakeFirst());
  const progress = new Map((await loadProgress(db, [id])).map((line) => [line.line_id, line]));
  const items = (await loadLines(db, id)).map((line) => {
    const own = progress.get(line.id);
    const received = own?.received_quantity ?? 0;
    const remaining = row.status === 'draft' ? line.base_quantity : (own?.remaining_quantity ?? 0);
    const inOwnUnit = (base: Milli): Milli => scale(base, line.quantity, line.base_quantity);
    return {
      ...line,
      price: line.unit_price,
      received: inOwnUnit(received),
      remaining: inOwnUnit(remaining),
      base_received: received,
      base_remaining: remaining,
      is_closed: flag(own?.closed_quantity != null),
    };
  });
  const receipts = await db
    .selectFrom('documents')
    .select(['id', 'code', 'status', 'date', 'total'])
    .where('purchase_order_id', '=', id)
    .orderBy('id')
    .execute();
  return { ...toRow(row), items, receipts, to_receive: await remainderOf(db, row.progress ? items : []) };
}

export type PurchaseOrderView = Awaited<ReturnType<typeof loadPurchaseOrder>>;

export const purchaseOrderType: DocumentType<PurchaseOrderView> = {
  kinds: KINDS,
  linesField: 'items',
  isNewTrade: () => true,
  records: documentRecords('purchase_order', {
    load: loadPurchaseOrder,
    facts: (order) => ({
      ...documentFacts(order, order.items),
      closed_short: order.items
        .filter((line) => line.is_closed && line.base_received < line.base_quantity)
        .map(
          (line) =>
            `${line.name}: ${formatMilli(line.received)} / ${formatMilli(line.quantity)} ${line.unit}`,
        ),
    }),
  }),
  async beforeCancel(context, { id, code }) {
    const { receipts } = await loadPurchaseOrder(context, id);
    const standing = receipts.find(({ status }) => status === 'approved');
    if (standing) throw conflict('purchase_order_has_receipts', { code, receipt: standing.code });
    await forgetProgress(context.db, id);
  },
};

export const purchaseOrderList = defineList({
  filters: {
    ...DOCUMENT_FILTERS,
    supplier_id: IdFilter,
    progress: z.enum(PURCHASE_PROGRESS).optional(),
    is_open: FlagField.optional().meta({ description: 'Only those with goods still to come' }),
  },
  item: PurchaseOrderRow,
  select: (context, filters) =>
    selectPurchaseOrders(context, filters.store_id)
      .where(matchesDocument(filters))
      .where(filterBy('d.party_id', filters.supplier_id))
      .where(filterBy(PROGRESS, filters.progress))
      .where(filters.is_open ? IS_OPEN : ALWAYS),
  tally: documentTally(() => KINDS),
  sortable: { ...DOCUMENT_SORTING, ...AMOUNT_SORTING, supplier: PARTY_SORT, progress: PROGRESS },
  present: (_, rows) => rows.map(toRow),
});

import { sql, type SqlBool } from 'kysely';
import { byId } from '../../../../domain/collections';
import type { Dong } from '../../../../domain/money';
import type { Milli } from '../../../../domain/quantity';
import { ALWAYS, flagOf, lookUp } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { FlagField } from '../../../http/fields';
import { defineList } from '../../../http/list';
import { found } from '../../../messages/refusals';
import {
  asApproved,
  DOCUMENT_FILTERS,
  DOCUMENT_SORTING,
  documentFacts,
  documentRecords,
  LINE_COUNT,
  loadLines,
  matchesDocument,
  selectAnyDocuments,
} from '../../../documents';
import { ARRIVING, Direction, isOnRoad, SENT_VALUE, touchesScope } from '../stock';
import { TransferRow } from './schema';

const COST = sql<Dong>`(select coalesce(-sum(value), 0) from stock_entries where document_id = d.id and store_id = d.store_id and is_reversal = 0)`;
const RECEIVED_ON = sql<
  string | null
>`(select r.date from documents r where r.received_transfer_id = d.id and r.cancel_date is null)`;

/** What a receipt `d` wrote off. */
export const LOSS = sql<Dong>`(select coalesce(-sum(gain), 0) from stock_entries where document_id = d.id and is_reversal = 0)`;

/** Until its goods have arrived, what they cost is the sender's own affair. */
function showsCost({ actor }: Context) {
  return sql<SqlBool>`(d.receive_later = 0 or ${touchesScope(actor, undefined, 'out')} or ${RECEIVED_ON} is not null)`;
}

const shownCost = (context: Context) => sql<Dong | null>`case when ${showsCost(context)} then ${COST} end`;

export function selectTransfers(context: Context, storeId?: number, direction?: 'out' | 'in') {
  return selectAnyDocuments(context.db, ['transfer'])
    .select([
      asApproved<string>('stores', 'name', 'd.store_id').as('store_name'),
      asApproved<string>('stores', 'name', 'd.to_store_id').as('to_store_name'),
    ])
    .select([shownCost(context).as('cost'), LINE_COUNT.as('line_count'), RECEIVED_ON.as('received_on')])
    .select(flagOf(isOnRoad()).as('is_on_road'))
    .where(touchesScope(context.actor, storeId, direction))
    .$narrowType<{ to_store_id: number }>();
}

function loadReceipt(db: Db, transferId: number) {
  return selectAnyDocuments(db, ['transfer_receipt'])
    .select(LOSS.as('loss_value'))
    .where('d.received_transfer_id', '=', transferId)
    .where('d.cancel_date', 'is', null)
    .executeTakeFirst();
}

/** Each line as the receiver counts it, which for a transfer that was not sent is as the sender does. */
function loadArrivals(db: Db, transferId: number, receiptId = 0) {
  const arrived = sql<Milli | null>`(select got.base_quantity from document_lines got
    where got.source_line_id = l.id and got.document_id = ${receiptId})`;
  return db
    .selectFrom('documents as d')
    .innerJoin('document_lines as l', 'l.document_id', 'd.id')
    .innerJoin('products as p', (join) => join.on('p.id', '=', sql`coalesce(l.to_product_id, l.product_id)`))
    .select([
      'l.id',
      'p.name as to_product_name',
      lookUp<string>('units', 'name', 'p.unit_id').as('base_unit'),
    ])
    .select([
      SENT_VALUE.as('cost'),
      sql<Milli>`case when l.to_product_id is null then l.base_quantity else ${ARRIVING} end`.as(
        'base_quantity_sent',
      ),
      sql<Milli | null>`${ARRIVING} - ${arrived}`.as('missing_quantity'),
    ])
    .where('d.id', '=', transferId)
    .execute()
    .then(byId);
}

async function loadTransfer(context: Context, id: number) {
  const { db } = context;
  const transfer = found(await selectTransfers(context).where('d.id', '=', id).executeTakeFirst());
  const receipt = await loadReceipt(db, id);
  const arrivals = await loadArrivals(db, id, receipt?.id);
  const items = (await loadLines(db, id)).map((line) => {
    const arrival = found(arrivals.get(line.id));
    return { ...line, ...arrival, cost: transfer.cost === null ? undefined : arrival.cost };
  });
  return { ...transfer, cost: transfer.cost ?? undefined, receipt: receipt ?? null, items };
}

export type TransferView = Awaited<ReturnType<typeof loadTransfer>>;
export type SentLine = TransferView['items'][number];

export const transfers = documentRecords<TransferView>('transfer', {
  load: loadTransfer,
  facts: (transfer) => ({ ...documentFacts(transfer, transfer.items), to_store: transfer.to_store_name }),
});

export const transferList = defineList({
  filters: { ...DOCUMENT_FILTERS, direction: Direction, on_road: FlagField.optional() },
  item: TransferRow,
  select: (context, filters) =>
    selectTransfers(context, filters.store_id, filters.direction)
      .where(matchesDocument(filters))
      .where(filters.on_road ? isOnRoad() : ALWAYS),
  sortable: {
    ...DOCUMENT_SORTING,
    store_name: asApproved('stores', 'name_sort', 'd.store_id'),
    to_store_name: asApproved('stores', 'name_sort', 'd.to_store_id'),
    line_count: LINE_COUNT,
    received_on: RECEIVED_ON,
    // By the selected column, since the order of hidden costs would give them away.
    cost: sql`cost`,
  },
  present: (_, rows) => rows.map((row) => ({ ...row, cost: row.cost ?? undefined })),
});

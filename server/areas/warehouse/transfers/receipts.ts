import { z } from 'zod';
import type { Db } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { asStored, defineList } from '../../../http/list';
import { out } from '../../../http/replies';
import { found } from '../../../messages/refusals';
import {
  codeOf,
  defineKind,
  DOCUMENT_FILTERS,
  DOCUMENT_OUTPUT,
  DOCUMENT_SORTING,
  documentRecords,
  type DocumentType,
  lineFacts,
  loadLines,
  matchesDocument,
  selectDocuments,
} from '../../../documents';
import { expectedOfReceipt } from './expected';
import { LOSS } from './queries';

// Receiving a sent transfer is a document of the receiving store, with its own date and its own cancellation.
// Like a count, its line holds what was there and, as its book quantity, what should have been.

const TransferReceipt = z
  .object({ ...DOCUMENT_OUTPUT, transfer_id: out.id, transfer_code: out.text, loss_value: out.cost })
  .meta({ id: 'TransferReceipt' });

function selectReceipts(context: Context, storeId?: number) {
  return selectDocuments(context, ['transfer_receipt'], storeId)
    .select(['d.received_transfer_id as transfer_id', codeOf('received_transfer_id').as('transfer_code')])
    .select(LOSS.as('loss_value'))
    .$narrowType<{ transfer_id: number; transfer_code: string }>();
}

async function loadReceipt(context: Context, id: number) {
  const receipt = found(await selectReceipts(context).where('d.id', '=', id).executeTakeFirst());
  return { ...receipt, lines: await loadLines(context.db, id) };
}

export const receiptType: DocumentType<Awaited<ReturnType<typeof loadReceipt>>> = {
  kinds: ['transfer_receipt'],
  linesField: 'items',
  records: documentRecords('transfer_receipt', {
    load: loadReceipt,
    facts: (receipt) => ({
      ...pick(receipt, ['status', 'date', 'note']),
      transfer: receipt.transfer_code,
      lines: lineFacts(receipt.lines),
    }),
  }),
};

/** A transfer's newest receipt. Every earlier one is cancelled. */
export function lastReceiptOf(db: Db, transferId: number) {
  return db
    .selectFrom('documents')
    .select(['code', 'cancel_date'])
    .where('received_transfer_id', '=', transferId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export const transferReceiptKind = defineKind(receiptType, {
  tag: 'transfers',
  path: '/transfer-receipts',
  name: 'TransferReceipt',
  data: TransferReceipt,
  list: defineList({
    filters: DOCUMENT_FILTERS,
    item: TransferReceipt,
    select: (context, filters) => selectReceipts(context, filters.store_id).where(matchesDocument(filters)),
    sortable: DOCUMENT_SORTING,
    present: asStored,
  }),
  listed: { summary: 'Receipts of sent transfers. Cancelling one puts its goods back on the road' },
  expected: expectedOfReceipt,
});

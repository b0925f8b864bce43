import { writeRoute } from '../../../http/route';
import { defineKind } from '../../../documents';
import { OneDocument, printed } from '../../../papers';
import { expectedOfTransfer } from './expected';
import { transferPaper } from './paper';
import { transferList } from './queries';
import { receiverOptionsRoute } from './receivers';
import { receiveTransfer } from './receiving';
import { Transfer, TransferApproval, TransferReceiving, TransferSave } from './schema';
import { approveTransfer, saveTransfer, transferType } from './service';

export { transferReceiptKind } from './receipts';

export const transferKind = defineKind(transferType, {
  tag: 'transfers',
  path: '/transfers',
  name: 'Transfer',
  data: Transfer,
  list: transferList,
  listed: { summary: "Transfers from or to the caller's stores" },
  sheet: {
    title: 'transfer',
    columns: [
      ['code', 'text'],
      ['date', 'day'],
      ['from_store', 'text', (transfer) => transfer.store_name],
      ['to_store_id', 'text', (transfer) => transfer.to_store_name],
      ['status', 'choice', (transfer) => (transfer.is_on_road ? 'on_road' : transfer.status)],
      ['received_on', 'day'],
      ['cost', 'money'],
      ['note', 'text'],
    ],
  },
  draft: { body: TransferSave, save: saveTransfer },
  approval: { body: TransferApproval, approve: approveTransfer },
  paper: printed(OneDocument, transferPaper),
  expected: expectedOfTransfer,
  routes: [
    receiverOptionsRoute,
    writeRoute(
      {
        method: 'POST',
        path: '/transfers/receive/:id',
        name: 'receiveTransfer',
        summary: 'Receive the goods of a sent transfer. What is missing is a loss of the receiving store',
        permission: 'inventory-update',
        body: TransferReceiving,
        data: Transfer,
      },
      (context, { id, body }) => receiveTransfer(context, id, body),
    ),
  ],
});

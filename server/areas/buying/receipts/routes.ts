import { RECEIPT_TYPE, type StockMovement } from '../../../../domain/documents';
import { listRoute, summed } from '../../../http/list-routes';
import {
  AMOUNT_SUMS,
  type Audit,
  containersMoved,
  debtMoved,
  defineKind,
  type ExpectedEntries,
  goodsMoved,
} from '../../../documents';
import { OneDocument, printed } from '../../../papers';
import { BILL_COLUMNS, BILL_INPUT, billRoute, WITH_REFUND } from '../../money';
import { landedCostType } from '../landed-costs';
import { purchaseHistory } from './by-supplier';
import { receiptPaper } from './paper';
import { receiptList, receiptType } from './queries';
import { Receipt, ReceiptApproval, ReceiptSave } from './schema';
import { approveReceipt, saveReceipt } from './service';

function expectedEntries(audit: Audit): ExpectedEntries {
  const { document, lines } = audit;
  const moved = (movement: StockMovement, sign: number) =>
    lines.flatMap((line) =>
      goodsMoved(audit, line, movement, sign, sign * (line.net + (document.vat_is_cost ? line.tax : 0))),
    );
  if (document.kind === 'stock_in')
    return {
      stock: moved('purchase', 1),
      debt: debtMoved(document, document.total),
      containers: containersMoved(audit, 1),
    };
  if (document.stock_out_reason === 'supplier_return')
    return {
      stock: moved('supplier_return', -1),
      debt: debtMoved(document, -document.total),
      containers: containersMoved(audit, -1),
    };
  // A sale's note has no lines.
  return { stock: lines.flatMap((line) => goodsMoved(audit, line, 'internal', -1)) };
}

export const receiptKind = defineKind(receiptType, {
  tag: 'receipts',
  path: '/receipt',
  name: 'Receipt',
  data: Receipt,
  list: receiptList,
  listed: { summary: 'A page of stock-ins and stock-outs, with the sums of those not cancelled' },
  totals: summed(AMOUNT_SUMS),
  sheet: ({ receipt_type }) => ({
    title:
      receipt_type === undefined ? 'inventory' : receipt_type === RECEIPT_TYPE.in ? 'stock_in' : 'stock_out',
    columns: [
      ['receipt_code', 'text'],
      ['date', 'day'],
      ['party', 'text', (receipt) => (receipt.supplier ?? receipt.agency)?.name],
      ['reason', 'choice'],
      ['status', 'choice'],
      ['sub_total', 'money'],
      ['total_vat', 'money'],
      ['total', 'money'],
      ['approved_at', 'instant'],
      ['note', 'text'],
      ['due_date', 'day'],
      ['discount_amount', 'money'],
      ...BILL_COLUMNS,
    ],
  }),
  draft: { body: ReceiptSave, createPath: '/receipt/manual-create', save: saveReceipt },
  approval: { body: ReceiptApproval, approve: approveReceipt },
  cancelling: WITH_REFUND,
  paper: printed(OneDocument, receiptPaper),
  expected: { entries: expectedEntries },
  routes: [
    billRoute(receiptType, {
      path: '/receipt',
      name: 'Receipt',
      fields: BILL_INPUT,
      data: Receipt,
      takesBill: ({ kind }) => kind === 'stock_in',
      charges: landedCostType,
    }),
    listRoute(
      {
        path: '/receipt/get-by-supplier',
        name: 'listPurchases',
        summary: "A supplier's stock-ins with their lines",
        permission: ['supplier-list', 'inventory-list'],
      },
      purchaseHistory,
    ),
  ],
});

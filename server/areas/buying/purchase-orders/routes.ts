import { storeSheets } from '../../../http/export';
import { summed } from '../../../http/list-routes';
import { writeRoute } from '../../../http/route';
import { furtherChecks } from '../../../books';
import { AMOUNT_SUMS, Approval, defineKind } from '../../../documents';
import { OneDocument, printed } from '../../../papers';
import { purchaseOrderPaper } from './paper';
import { checkProgress, progressSheet } from './progress';
import { purchaseOrderList, purchaseOrderType } from './queries';
import { reopenOnCancelling } from './receiving';
import { Closing, PurchaseOrder, PurchaseOrderSave } from './schema';
import { approvePurchaseOrder, closePurchaseOrder, savePurchaseOrder } from './service';

export const purchaseOrderKind = defineKind(purchaseOrderType, {
  tag: 'purchase-orders',
  path: '/purchase-orders',
  name: 'PurchaseOrder',
  data: PurchaseOrder,
  list: purchaseOrderList,
  listed: { summary: 'A page of purchase orders, with the sums of those not cancelled', beside: true },
  totals: summed(AMOUNT_SUMS),
  sheet: {
    title: 'purchase_order',
    columns: [
      ['code', 'text'],
      ['date', 'day'],
      ['supplier', 'text', (order) => order.supplier.name],
      ['status', 'choice'],
      ['progress', 'choice'],
      ['sub_total', 'money'],
      ['total_vat', 'money'],
      ['total', 'money'],
      ['approved_at', 'instant'],
      ['note', 'text'],
    ],
  },
  draft: { body: PurchaseOrderSave, save: savePurchaseOrder },
  approval: { body: Approval.pick({ version: true }), approve: approvePurchaseOrder },
  paper: printed(OneDocument, purchaseOrderPaper),
  expected: { entries: () => ({}) },
  routes: [
    writeRoute(
      {
        method: 'POST',
        path: '/purchase-orders/close/:id',
        name: 'closePurchaseOrder',
        summary: 'Expect no more of some lines, or of the whole order',
        permission: 'inventory-update',
        body: Closing,
        data: PurchaseOrder,
      },
      (context, { id, body }) => closePurchaseOrder(context, id, body),
    ),
  ],
  plugs: [reopenOnCancelling, furtherChecks.plug(checkProgress), storeSheets.plug(progressSheet)],
});

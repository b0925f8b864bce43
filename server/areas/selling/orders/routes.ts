import { createOrUpdate } from '../../../http/access';
import { out } from '../../../http/replies';
import { writeRoute } from '../../../http/route';
import { emptiesOn, takenBack } from '../../../ledgers/containers';
import {
  AMOUNTS_OUTPUT,
  type Audit,
  containersMoved,
  costOf,
  debtMoved,
  defineKind,
  type ExpectedEntries,
  goodsMoved,
  linesSold,
} from '../../../documents';
import { printed } from '../../../papers';
import { WITH_REFUND } from '../../money';
import { followVat } from '../vat-changes';
import { approveOrder } from './approval';
import { saveOrder } from './draft';
import { keyedOrderRoutes } from './keyed-routes';
import { manyOrderRoutes } from './many';
import { orderType } from './order-type';
import { orderPaper, OrderPrinting } from './paper';
import { orderList } from './queries';
import { quoteRoutes } from './quote';
import { Order, OrderApproval, OrderSave } from './schema';
import { orderTotals } from './totals';

function expectedEntries(audit: Audit): ExpectedEntries {
  return {
    stock: audit.lines.flatMap((line) => goodsMoved(audit, line, 'sale', -1, -costOf(audit, line))),
    debt: debtMoved(audit.document, audit.document.total),
    containers: [
      ...containersMoved(audit, 1),
      ...takenBack(emptiesOn(audit.document), audit.document.party_id ?? 0),
    ],
    ...linesSold(audit, 1),
  };
}

export const orderKind = defineKind(orderType, {
  tag: 'orders',
  path: '/orders',
  readPath: '/order',
  name: 'Order',
  data: Order,
  salesStaff: true,
  list: orderList,
  listed: { summary: 'A page of orders, with the sums of those not cancelled', beside: true },
  totals: {
    figures: { ...AMOUNTS_OUTPUT, paid: out.money, remaining: out.money, unapproved: out.money },
    load: orderTotals,
    lines: [
      ['total', 'money'],
      ['paid', 'money'],
      ['remaining', 'money'],
      ['draft', 'money', (totals) => totals.unapproved],
    ],
  },
  sheet: {
    title: 'order',
    columns: [
      ['order_code', 'text'],
      ['date', 'day'],
      ['agency', 'text', (order) => order.agency.name],
      ['sales_id', 'text', (order) => order.sales_name],
      ['status', 'choice'],
      ['sub_total', 'money'],
      ['discount_amount', 'money'],
      ['total_vat', 'money'],
      ['total', 'money'],
      ['paid', 'money'],
      ['remaining', 'money'],
      ['invoice_no', 'text'],
      ['note', 'text'],
      ['payment_code', 'text'],
      ['due_date', 'day'],
      ['external_id', 'text'],
      ['delivery_address', 'text', (order) => order.delivery_address ?? order.agency.address],
    ],
  },
  approval: { body: OrderApproval, approve: approveOrder },
  cancelling: WITH_REFUND,
  paper: printed(OrderPrinting, orderPaper),
  expected: { entries: expectedEntries },
  plugs: followVat,
  routes: [
    writeRoute(
      {
        method: 'POST',
        path: '/orders/upsert',
        name: 'saveOrder',
        summary: 'Create a draft, or with `id` change one',
        permission: createOrUpdate('order'),
        salesStaff: true,
        body: OrderSave,
        data: Order,
      },
      (context, { body }) => saveOrder(context, body),
    ),
    ...keyedOrderRoutes,
    ...quoteRoutes,
    ...manyOrderRoutes,
    printed(
      OrderPrinting,
      orderPaper,
      'a4_landscape',
    )({
      path: '/orders/export-pdf-landscape',
      name: 'printOrderLandscape',
      permission: 'order-list',
      salesStaff: true,
    }),
  ],
});

import { createOrUpdate } from '../../../http/access';
import { optionsRoute, summed } from '../../../http/list-routes';
import { readRoute } from '../../../http/route';
import { found } from '../../../messages/refusals';
import {
  AMOUNT_SUMS,
  type Audit,
  containersMoved,
  costOf,
  debtMoved,
  defineKind,
  type ExpectedEntries,
  goodsMoved,
  linesSold,
} from '../../../documents';
import { OneDocument, printed } from '../../../papers';
import { WITH_REFUND } from '../../money';
import { returnPaper } from './paper';
import { returnList, returnType } from './queries';
import { Return, ReturnableOrder, ReturnApproval, ReturnSave } from './schema';
import { approveReturn, saveReturn } from './service';
import { findSold, soldOrderOptions, toReturnableOrder } from './sold';

const path = '/warranty_refund';
function expectedEntries(audit: Audit): ExpectedEntries {
  const { document, lines } = audit;
  return {
    stock: lines.flatMap((line) =>
      line.restock ? goodsMoved(audit, line, 'return', 1, -costOf(audit, line)) : [],
    ),
    debt: debtMoved(document, -document.total, document.corrected_order_id),
    containers: containersMoved(audit, -1),
    ...linesSold(audit, -1),
  };
}

export const returnKind = defineKind(returnType, {
  tag: 'returns',
  path,
  name: 'Return',
  data: Return,
  list: returnList,
  listed: { summary: 'A page of customer returns, with the sums of those not cancelled' },
  totals: summed(AMOUNT_SUMS),
  sheet: {
    title: 'return',
    columns: [
      ['code', 'text'],
      ['date', 'day'],
      ['agency', 'text', (row) => row.agency.name],
      ['order_code', 'text'],
      ['status', 'choice'],
      ['sub_total', 'money'],
      ['total_vat', 'money'],
      ['total', 'money'],
      ['note', 'text'],
    ],
  },
  draft: { body: ReturnSave, save: saveReturn },
  approval: { body: ReturnApproval, approve: approveReturn },
  cancelling: WITH_REFUND,
  paper: printed(OneDocument, returnPaper),
  // Its amounts are shares of its order's.
  expected: { linesHoldAmounts: true, entries: expectedEntries },
  routes: [
    optionsRoute(
      {
        path: '/common/get-order-options',
        name: 'listOrderOptions',
        summary: 'Approved orders for a picker, newest first',
        permission: [...createOrUpdate('inventory'), 'order-list', 'abilities-create', 'debt-update'],
        salesStaff: true,
      },
      soldOrderOptions,
    ),
    readRoute(
      {
        path: `${path}/order/:id`,
        name: 'getReturnableOrder',
        summary: "An approved order's lines: sold, returned and returnable",
        permission: createOrUpdate('inventory'),
        data: ReturnableOrder,
      },
      async (context, { id }) => toReturnableOrder(found(await findSold(context, id))),
    ),
  ],
});

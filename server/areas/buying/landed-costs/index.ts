import { summed } from '../../../http/list-routes';
import { writeRoute } from '../../../http/route';
import {
  AMOUNT_SUMS,
  type Audit,
  debtMoved,
  defineKind,
  documentCancelling,
  type ExpectedEntries,
  goodsMoved,
} from '../../../documents';
import { OneDocument, printed } from '../../../papers';
import { BILL_COLUMNS, billRoute, LANDED_BILL_INPUT, SELLER_COLUMNS, WITH_REFUND } from '../../money';
import { landedCostPaper } from './paper';
import { costShare, landedCostList, landedCostType } from './queries';
import { LandedCost, LandedCostCreate } from './schema';
import { addLandedCost, refuseIfCharged } from './service';

export { landedCostType };

const naming = { path: '/landed-costs', name: 'LandedCost' };

/** What went on to cost of sales is checked with the covers. */
function expectedEntries(audit: Audit): ExpectedEntries {
  const { document, lines } = audit;
  return {
    stock: lines.flatMap((line) => goodsMoved(audit, line, 'landed_cost', 0, costShare(document, line))),
    debt: debtMoved(document, document.total),
  };
}

export const landedCostKind = defineKind(landedCostType, {
  ...naming,
  tag: 'receipts',
  data: LandedCost,
  list: landedCostList,
  listed: { summary: 'A page of landed costs, with the sums of those not cancelled' },
  totals: summed(AMOUNT_SUMS),
  sheet: {
    title: 'landed_cost',
    columns: [
      ['code', 'text'],
      ['date', 'day'],
      ['stock_in', 'text', (row) => row.receipt_code],
      ['supplier', 'text', (row) => row.supplier.name],
      ['status', 'choice'],
      ['share_by', 'choice'],
      ['value', 'money'],
      ['total_vat', 'money'],
      ['total', 'money'],
      ['note', 'text'],
      ['due_date', 'day'],
      ...BILL_COLUMNS,
      ...SELLER_COLUMNS,
    ],
  },
  cancelling: WITH_REFUND,
  paper: printed(OneDocument, landedCostPaper),
  expected: { linesHoldAmounts: true, entries: expectedEntries },
  plugs: [documentCancelling.plug(refuseIfCharged)],
  routes: [
    writeRoute(
      {
        method: 'POST',
        path: naming.path,
        name: 'createLandedCost',
        summary: "Add freight or handling to the cost of a stock-in's goods",
        permission: 'inventory-update',
        body: LandedCostCreate,
        data: LandedCost,
      },
      (context, { body }) => addLandedCost(context, body),
    ),
    billRoute(landedCostType, {
      ...naming,
      fields: LANDED_BILL_INPUT,
      data: LandedCost,
      takesBill: () => true,
    }),
  ],
});

import { summed } from '../../../http/list-routes';
import { writeRoute } from '../../../http/route';
import {
  AMOUNT_SUMS,
  type Audit,
  debtMoved,
  defineKind,
  type ExpectedEntries,
  sold,
} from '../../../documents';
import {
  adjustDebt,
  Adjustment,
  AdjustmentCreate,
  adjustmentList,
  adjustmentType,
  rebateRatesRoute,
} from './adjustments';

const path = '/debt-adjustments';

function expectedEntries({ document }: Audit): ExpectedEntries {
  const { adjustment_kind, party_kind, vat, sub_total: net, total_vat: tax } = document;
  const sale = { line_id: null, product_id: null, quantity: 0, factor: 0, vat: vat ?? 0, net, tax, cost: 0 };
  return {
    debt: debtMoved(document, document.total, document.corrected_order_id),
    ...(adjustment_kind === 'price' && party_kind === 'agent' && sold(document, [sale])),
  };
}

export const adjustmentKind = defineKind(adjustmentType, {
  tag: 'debts',
  path,
  name: 'DebtAdjustment',
  data: Adjustment,
  list: adjustmentList,
  listed: { summary: 'A page of debt adjustments, with the sum of those not cancelled' },
  totals: summed({ total: AMOUNT_SUMS.total }),
  sheet: {
    title: 'debt_adjustment',
    columns: [
      ['code', 'text'],
      ['date', 'day'],
      ['party', 'text', (row) => (row.agency ?? row.supplier)?.name],
      ['kind', 'choice', (row) => (row.kind === 'price' ? 'price_adjustment' : row.kind)],
      ['status', 'choice'],
      ['value', 'money'],
      ['total_vat', 'money'],
      ['total', 'money'],
      ['note', 'text'],
      ['due_date', 'day'],
    ],
  },
  expected: { entries: expectedEntries },
  routes: [
    writeRoute(
      {
        method: 'POST',
        path,
        name: 'createDebtAdjustment',
        summary: 'Move a debt without goods or cash',
        permission: 'debt-update',
        body: AdjustmentCreate,
        data: Adjustment,
      },
      (context, { body }) => adjustDebt(context, body),
    ),
    rebateRatesRoute,
  ],
});

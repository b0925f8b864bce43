import type { ReactNode } from 'react';
import { useAccess, type Access } from '../../../providers/access';
import { defineList, hidden } from '../../../schema/define';
import { DebtPage } from './DebtPage';
import { DEBT_FIELDS, DEBT_FILTERS, debtColumns, debtTotals, NAME_COLUMN } from './listParts';

const supplierDebts = (access: Access) =>
  defineList<'/supplier/debt-report'>({
    name: 'supplier_debts',
    api: { list: '/supplier/debt-report', export: '/supplier/export-debt' },
    fields: DEBT_FIELDS,
    columns: [
      NAME_COLUMN,
      hidden('receipt_detail_sum_sub_total'),
      hidden('ability_sum_value'),
      { field: 'ability_max_date', hidden: access.has('due_dates') },
      ...debtColumns('supplier_id', access),
      { field: 'ability_last_note', sortBy: false, maxWidth: 180, hidden: access.has('due_dates') },
    ],
    filters: DEBT_FILTERS,
    totals: debtTotals('resources.supplier_debts', access),
  });

export function SupplierDebtPage(): ReactNode {
  return <DebtPage list={supplierDebts(useAccess())} field="supplier_id" />;
}

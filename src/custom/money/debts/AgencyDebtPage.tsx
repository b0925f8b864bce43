import type { ReactNode } from 'react';
import { useAccess, type Access } from '../../../providers/access';
import { defineList, hidden } from '../../../schema/define';
import { isOfficeStaff } from '../../../schema/fieldRules';
import { picker } from '../../../schema/fields';
import { HeldMoney } from '../vouchers/HeldMoney';
import { DebtPage } from './DebtPage';
import { DEBT_FIELDS, DEBT_FILTERS, debtColumns, debtTotals, NAME_COLUMN } from './listParts';

const agencyDebts = (access: Access) =>
  defineList<'/agency/debt-report'>({
    name: 'agency_debts',
    api: { list: '/agency/debt-report', export: '/agency/export-debt' },
    fields: DEBT_FIELDS,
    columns: [
      NAME_COLUMN,
      { field: 'phone', sortBy: false, hidden: true },
      {
        field: 'sales_name',
        feature: 'sales_staff',
        label: 'fields.sales_id',
        hidden: true,
        visible: isOfficeStaff,
      },
      hidden('order_details_sum_sub_total'),
      hidden('ability_sum_value'),
      { field: 'ability_max_date', hidden: access.has('due_dates') },
      ...debtColumns('agency_id', access),
      hidden('oldest_debt_date'),
      { field: 'credit_limit', sortBy: false, hidden: true },
    ],
    filters: {
      keyword: DEBT_FILTERS.keyword,
      sales_id: picker('/common/get-sales-options', { feature: 'sales_staff', visible: isOfficeStaff }),
      has_debt: DEBT_FILTERS.has_debt,
      is_overdue: DEBT_FILTERS.is_overdue,
    },
    totals: debtTotals('resources.agency_debts', access),
  });

export function AgencyDebtPage(): ReactNode {
  const access = useAccess();
  return (
    <DebtPage
      list={{ ...agencyDebts(access), Summary: access.isSalesStaff ? HeldMoney : undefined }}
      field="agency_id"
    />
  );
}

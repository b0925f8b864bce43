import type { ReactNode } from 'react';
import { documentPath } from '../../../kinds';
import { defineList, hidden } from '../../../schema/define';
import { choice, dateRange, day, money, picker, search } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { POSTED_STATUS_CHOICES } from '../../../ui/choices';

const landedCosts = defineList({
  name: 'landed_costs',
  api: { list: '/landed-costs', export: '/landed-costs/export' },
  fields: {
    date: day(),
    status: choice(POSTED_STATUS_CHOICES),
    value: money({ label: 'fields.taxable' }),
    total_vat: money(),
    total: money(),
  },
  columns: [
    'code',
    'date',
    { field: 'receipt_code', label: 'fields.stock_in' },
    {
      field: 'supplier.name',
      sortBy: 'supplier',
      label: 'fields.supplier_id',
      render: (row) => row.seller_name ?? row.supplier.name,
    },
    { field: 'invoice_no', sortBy: false },
    hidden('value'),
    hidden('total_vat'),
    'total',
    'status',
    { field: 'note', maxWidth: 220 },
    STORE_COLUMN,
  ],
  tabs: 'status',
  filters: {
    keyword: search(),
    date: dateRange(),
    supplier_id: picker('/common/get-supplier-options'),
    status: choice(POSTED_STATUS_CHOICES),
    invoice_no: search({ label: 'fields.invoice_no' }),
  },
  totals: [
    { field: 'sub_total', label: 'fields.taxable' },
    { field: 'total_vat', label: 'totals.vat_added' },
    { field: 'total', label: 'totals.total' },
  ],
  rowLink: ({ id }) => documentPath('landed_cost', id),
});

export function LandedCostListPage(): ReactNode {
  return <ListPage list={landedCosts} />;
}

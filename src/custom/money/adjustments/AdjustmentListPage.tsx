import type { ReactNode } from 'react';
import { CHANGE_INVOICE_STATUSES } from '../../../../domain/invoices';
import { defineList, hidden } from '../../../schema/define';
import { choice, dateRange, day, money, search } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { choicesOf, POSTED_STATUS_CHOICES } from '../../../ui/choices';
import { documentPath } from '../../../kinds';
import { AdjustButton } from './AdjustButton';
import { ADJUSTMENT_CHOICES } from '../../../editor/links/postings';

const adjustments = defineList({
  name: 'debt_adjustments',
  api: { list: '/debt-adjustments', export: '/debt-adjustments/export' },
  fields: {
    date: day(),
    kind: choice(ADJUSTMENT_CHOICES),
    status: choice(POSTED_STATUS_CHOICES),
    value: money(),
    total_vat: money(),
    total: money(),
  },
  columns: [
    'code',
    'date',
    { name: 'party', sortBy: 'party', render: ({ agency, supplier }) => (agency ?? supplier)?.name },
    'kind',
    { field: 'note', maxWidth: 260 },
    hidden('value'),
    hidden('total_vat'),
    'total',
    'status',
    STORE_COLUMN,
  ],
  tabs: 'status',
  filters: {
    keyword: search(),
    date: dateRange(),
    status: choice(POSTED_STATUS_CHOICES),
    kind: choice(ADJUSTMENT_CHOICES),
    party: choice([
      { value: 'agent', label: 'fields.agency_id' },
      { value: 'supplier', label: 'fields.supplier_id' },
    ]),
    invoice_status: choice(choicesOf('invoices.change_statuses', CHANGE_INVOICE_STATUSES), {
      feature: 'e_invoices',
      label: 'invoices.panel',
    }),
  },
  totals: [{ field: 'total', label: 'resources.debt_adjustments.total' }],
  rowLink: ({ id }) => documentPath('debt_adjustment', id),
});

export function AdjustmentListPage(): ReactNode {
  return <ListPage list={adjustments} action={<AdjustButton field="agency_id" variant="contained" />} />;
}

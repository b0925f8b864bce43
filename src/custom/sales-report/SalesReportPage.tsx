import type { ReactNode } from 'react';
import { defineList } from '../../schema/define';
import { dateRange, day, instant, money, picker, search } from '../../schema/fields';
import { ListPage } from '../../schema/ListPage';
import type { Choice } from '../../ui/inputs/types';
import { documentPath } from '../links/documentPath';
import { PostingKind } from '../links/PostingKind';

const KINDS: Choice[] = [
  { value: 'order', label: 'resources.sales_report.kinds.order', tone: 'success' },
  { value: 'return', label: 'resources.sales_report.kinds.return', tone: 'warning' },
  { value: 'debt_adjustment', label: 'resources.sales_report.kinds.debt_adjustment', tone: 'info' },
];

const sales = defineList({
  name: 'sales_report',
  api: { list: '/sales-report', export: '/export-sales-report' },
  fields: {
    date: day(),
    approved_at: instant(),
    total_sales_no_vat: money(),
    total_vat: money(),
    total_expenses: money(),
    profit: money(),
  },
  columns: [
    'code',
    {
      field: 'document_kind',
      render: (row) => <PostingKind kinds={KINDS} kind={row.document_kind} isReversal={row.is_reversal} />,
    },
    { field: 'order_code', hidden: true },
    'date',
    'agency_name',
    { field: 'sales_name', sortBy: 'sales_name', label: 'fields.sales_id', hidden: true },
    'total_sales_no_vat',
    'total_expenses',
    'profit',
    { field: 'total_vat', sortBy: 'total_vat', hidden: true },
    { field: 'approved_at' },
  ],
  filters: { keyword: search(), date: dateRange('thisMonth'), sales_id: picker('/common/get-sales-options') },
  totals: [
    { field: 'total_report.total_sales', label: 'resources.sales_report.revenue' },
    { field: 'total_report.total_expenses', label: 'resources.sales_report.fields.total_expenses' },
    { field: 'total_report.profit', label: 'resources.sales_report.fields.profit', tone: 'primary' },
    { field: 'total_report.total_vat', label: 'resources.sales_report.fields.total_vat' },
  ],
  rowLink: (row) => documentPath(row.document_kind, row.document_id),
});

export function SalesReportPage(): ReactNode {
  return <ListPage list={sales} />;
}

import { formatPercent } from '../../../../domain/comparison';
import type { ShapeOf } from '../../../schema/define';
import { dateRange, flag, picker, search } from '../../../schema/fields';
import type { Total } from '../../../schema/types';

export const SALES_FILTERS = {
  keyword: search(),
  date: dateRange('thisMonth'),
  sales_id: picker('/common/get-sales-options', { feature: 'sales_staff', none: 'fields.no_sales_person' }),
  agency_id: picker('/common/get-agency-options', { byLink: true }),
  in_all_stores: flag({ byLink: true, label: 'fields.all_stores' }),
};

export const SALES_TOTALS = [
  { field: 'total_report.total_sales', label: 'resources.sales_report.revenue', good: 'up' },
  { field: 'total_report.total_expenses', label: 'fields.total_expenses', good: 'neither' },
  {
    field: 'total_report.profit',
    label: 'fields.gross_profit',
    tone: 'primary',
    good: 'up',
  },
  { field: 'margin_percent', label: 'fields.margin_percent', isPercent: true, good: 'up' },
  { field: 'total_report.total_vat', label: 'resources.sales_report.fields.total_vat' },
] satisfies Total<ShapeOf<'/sales-report'>>[];

export const MARGIN_COLUMN = {
  field: 'margin_percent',
  align: 'right',
  render: ({ margin_percent: margin }: { margin_percent?: number | null }) =>
    margin == null ? null : formatPercent(margin),
} as const;

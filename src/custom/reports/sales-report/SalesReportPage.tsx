import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { GROUP_LABELS } from '../../../../domain/sales-groups';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { ListView } from '../../../schema/DataList';
import { defineList, hidden } from '../../../schema/define';
import { choice, day, instant, money, picker } from '../../../schema/fields';
import { useFiltersToSend, useListParamsInUrl } from '../../../schema/list/listParams';
import { PERIOD } from '../../../schema/list/period';
import type { List, Row } from '../../../schema/types';
import { VAT_CHOICES } from '../../../ui/choices';
import type { Choice } from '../../../ui/inputs/types';
import { PageHeader } from '../../../ui/PageHeader';
import { StockQuantity } from '../../../ui/StockQuantity';
import { PostingKind } from '../../../editor/links/PostingKind';
import { documentPath } from '../../../kinds';
import { during } from '../../../editor/links/listPath';
import { PrintReport } from '../../../editor/printing/PrintReport';
import { groupList } from './groupLists';
import { GroupTabs, useReportView } from './GroupTabs';
import { MARGIN_COLUMN, SALES_FILTERS, SALES_TOTALS } from './listParts';
import { SalesChart } from './SalesChart';

const COVER = { value: 'cover', label: 'fields.cover', tone: 'warning' } as const;
const LANDED = { value: 'landed_cost', label: 'fields.landed_sold', tone: 'primary' } as const;
const KINDS: Choice[] = [
  { value: 'order', label: 'fields.sale', tone: 'success' },
  { value: 'return', label: 'fields.return', tone: 'warning' },
  { value: 'debt_adjustment', label: 'fields.price_adjustment', tone: 'info' },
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
      sortBy: false,
      render: (row) => (
        <PostingKind
          kinds={[...KINDS, COVER, LANDED]}
          kind={row.is_cover && row.document_kind !== LANDED.value ? COVER.value : row.document_kind}
          isReversal={row.is_reversal}
        />
      ),
    },
    { field: 'order_code', sortBy: false, hidden: true },
    'date',
    'agency_name',
    { field: 'sales_name', feature: 'sales_staff', label: 'fields.sales_id', hidden: true },
    'total_sales_no_vat',
    'total_expenses',
    'profit',
    { ...MARGIN_COLUMN, sortBy: false },
    hidden('total_vat'),
    { field: 'approved_at', sortBy: false },
  ],
  filters: {
    ...SALES_FILTERS,
    product_id: picker('/common/get-product-options', {
      byLink: true,
      label: 'fields.product_id',
      none: 'fields.price_changes_group',
    }),
    vat: choice(VAT_CHOICES, { byLink: true }),
  },
  fixed: { compare: 1 },
  totals: SALES_TOTALS,
  Chart: SalesChart,
  rowLink: (row) => documentPath(row.document_kind, row.document_id),
});

function quantityOf(row: Row): ReactNode {
  const { quantity, product } = row as Schemas['SalesRow'];
  return product && <StockQuantity quantity={quantity ?? 0} product={product} />;
}

/** One product's rows also say how much of it each one sold. */
const salesOfProduct: List = {
  ...sales,
  columns: sales.columns.flatMap((column): List['columns'] =>
    column === 'total_sales_no_vat'
      ? [{ name: 'quantity', align: 'right', render: quantityOf }, column]
      : [column],
  ),
};

/** The rows, with a filter for the category, brand or cashier that the address names. */
function rowList(params: URLSearchParams): List {
  const list = Number(params.get('product_id')) ? salesOfProduct : sales;
  const linked = (['category', 'brand', 'cashier'] as const).map((grouping) => {
    const [label, none] = GROUP_LABELS[grouping];
    const value = Number(params.get(`${grouping}_id`));
    const name = value === 0 ? `fields.${none}` : (params.get('group_name') ?? String(value));
    return [`${grouping}_id`, choice([{ value, label: name }], { byLink: true, label: `fields.${label}` })];
  });
  return { ...list, filters: { ...list.filters, ...Object.fromEntries(linked) } };
}

export function SalesReportPage(): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const view = useReportView();
  const state = useListParamsInUrl();
  const chosen = useFiltersToSend({ ...sales, filters: SALES_FILTERS }, state[0]);
  const filters = { ...during(), ...chosen, [PERIOD]: state[0].get(PERIOD) };
  const list = view === 'rows' ? rowList(state[0]) : groupList(view, filters, access);
  const sent = useFiltersToSend(list, state[0]);
  const narrowing = Object.entries(sent).filter(
    ([name]) => name === 'group_by' || name === 'compare_by' || name in (list.filters ?? {}),
  );
  return (
    <>
      <PageHeader
        title={translate('resources.sales_report.name')}
        action={
          <PrintReport path="/sales-report/export-pdf" filters={sent} more={Object.fromEntries(narrowing)} />
        }
      />
      <GroupTabs />
      <ListView savesViews key={view} list={list} state={state} />
    </>
  );
}

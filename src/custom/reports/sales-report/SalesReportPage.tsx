import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { ListView } from '../../../schema/DataList';
import { defineList, hidden } from '../../../schema/define';
import { choice, day, instant, money, picker } from '../../../schema/fields';
import { useFiltersToSend, useListParamsInUrl } from '../../../schema/list/listParams';
import type { List, Row } from '../../../schema/types';
import { VAT_CHOICES } from '../../../ui/choices';
import type { Choice } from '../../../ui/inputs/types';
import { PageHeader } from '../../../ui/PageHeader';
import { StockQuantity } from '../../../ui/StockQuantity';
import { PostingKind } from '../../../editor/links/PostingKind';
import { documentPath } from '../../../kinds';
import { during } from '../../../editor/links/listPath';
import { groupList } from './groupLists';
import { GroupTabs, useReportView } from './GroupTabs';
import { SALES_FILTERS, SALES_TOTALS } from './listParts';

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
    hidden('total_vat'),
    { field: 'approved_at', sortBy: false },
  ],
  filters: {
    ...SALES_FILTERS,
    product_id: picker('/common/get-product-options', {
      byLink: true,
      label: 'sales_groups.product.column',
      none: 'sales_groups.product.none',
    }),
    vat: choice(VAT_CHOICES, { byLink: true }),
  },
  totals: SALES_TOTALS,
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

export function SalesReportPage(): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const view = useReportView();
  const state = useListParamsInUrl();
  const filters = { ...during(), ...useFiltersToSend({ ...sales, filters: SALES_FILTERS }, state[0]) };
  const rows = Number(state[0].get('product_id')) ? salesOfProduct : sales;
  return (
    <>
      <PageHeader title={translate('resources.sales_report.name')} />
      <GroupTabs />
      <ListView key={view} list={view === 'rows' ? rows : groupList(view, filters, access)} state={state} />
    </>
  );
}

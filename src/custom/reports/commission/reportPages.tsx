import type { ReactNode } from 'react';
import { useAccess } from '../../../providers/access';
import { defineList } from '../../../schema/define';
import { choice, dateRange, day, money, percent } from '../../../schema/fields';
import { withStore } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import type { Filters } from '../../../schema/types';
import { useFilteredStore } from '../../../ui/shownStore';
import { SignedMoney } from '../../../ui/SignedMoney';
import { documentPath } from '../../../kinds';
import { during, listPath } from '../../../editor/links/listPath';
import { MoneyLink } from '../../../editor/links/MoneyLink';
import { POSTING_CODE, POSTING_KIND } from '../../../editor/links/postings';
import { PrintReport } from '../../../editor/printing/PrintReport';
import { usePeriod } from '../../../editor/links/PeriodPicker';
import { TargetBar } from './TargetBar';
import { BASIS_CHOICES, PERSON_FILTER } from './terms';

const DATES = { date: dateRange('thisMonth') };
const TOTAL = { field: 'commission', label: 'fields.commission', tone: 'primary' } as const;

/** Prints everyone's commission, or with a person chosen that person's documents. */
function PrintCommission({ filters }: { filters: Filters }): ReactNode {
  const { user, isSalesStaff } = useAccess();
  const sales_id = isSalesStaff ? user.id : Number(filters.sales_id) || undefined;
  return <PrintReport path="/commission/export-pdf" filters={filters} more={{ sales_id }} />;
}

/** The period and the store on screen, for a link. */
function useShown(): Filters {
  const { startDate, endDate } = usePeriod();
  return { ...during(startDate, endDate), store_id: useFilteredStore()?.id };
}

export function CommissionPage(): ReactNode {
  const { can } = useAccess();
  const shown = useShown();
  const of = (path: string, sales_id: number): string => listPath(path, { ...shown, sales_id });
  const list = defineList({
    name: 'commission',
    api: { list: '/commission', export: '/commission/export' },
    fields: { target: money(), net_sales: money(), collected: money(), commission: money() },
    columns: [
      { field: 'name', label: 'fields.sales_id' },
      { field: 'target', render: ({ target }) => (target > 0 ? <MoneyLink amount={target} /> : null) },
      {
        field: 'net_sales',
        render: ({ id, net_sales }) => (
          <MoneyLink amount={net_sales} to={can('sales-list') && of('/sales-report', id)} />
        ),
      },
      {
        name: 'reached',
        label: 'commission.reached',
        render: (person) => (person.target > 0 ? <TargetBar {...person} /> : null),
      },
      {
        field: 'collected',
        render: ({ id, collected }) => (
          <MoneyLink amount={collected} to={can('abilities-list') && of('/sales-report/collections', id)} />
        ),
      },
      {
        field: 'commission',
        render: ({ id, commission }) => <MoneyLink amount={commission} to={of('/commission/entries', id)} />,
      },
    ],
    filters: DATES,
    fixed: { sort_by: 'name', sort_direction: 'asc', compare: 1 },
    totals: [
      { field: 'net_sales', label: 'fields.net_sales', good: 'up' },
      { field: 'collected', label: 'fields.collected', good: 'up' },
      { ...TOTAL, good: 'neither' },
    ],
    PageActions: PrintCommission,
    rowLink: ({ id }) => of('/commission/entries', id),
  });
  return <ListPage list={list} />;
}

/** The documents behind a figure of commission. Sales staff get their own. */
export function EntriesPage(): ReactNode {
  const { isSalesStaff } = useAccess();
  const shown = useShown();
  const list = defineList({
    name: 'commission_entries',
    api: { list: '/commission/entries', export: '/commission/export-entries' },
    fields: {
      date: day(),
      basis: choice(BASIS_CHOICES, { label: 'fields.commission_basis' }),
      base: money({ label: 'fields.commission_base' }),
      percent: percent(),
      commission: money(),
    },
    columns: [
      POSTING_CODE,
      POSTING_KIND,
      'date',
      { field: 'sales_name', sortBy: false, label: 'fields.sales_id', visible: () => !isSalesStaff },
      {
        field: 'agency_name',
        sortBy: false,
        label: 'fields.agency_id',
        render: (row) => withStore(row.agency_name, row),
      },
      { field: 'basis', sortBy: false, hidden: true },
      {
        name: 'goods',
        label: 'commission.goods',
        render: (row) => [row.category_name, row.brand_name].filter(Boolean).join(' · ') || null,
      },
      'base',
      'percent',
      { field: 'commission', render: (row) => <SignedMoney amount={row.commission} /> },
    ],
    filters: { ...DATES, ...PERSON_FILTER },
    totals: [TOTAL],
    PageActions: PrintCommission,
    rowLink: (row) =>
      row.can_open ? documentPath(row.document_kind, row.document_id, isSalesStaff) : undefined,
  });
  return <ListPage list={list} back={isSalesStaff ? undefined : listPath('/commission', shown)} />;
}

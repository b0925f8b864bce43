import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { defineList, hidden } from '../../../schema/define';
import { dateRange, money } from '../../../schema/fields';
import { defaultFilters, readParams } from '../../../schema/list/listParams';
import { withStore } from '../../../schema/list/storeColumn';
import { MergedListPage } from '../../../schema/MergedListPage';
import type { Filters } from '../../../schema/types';
import { listPath } from '../../../editor/links/listPath';
import { PrintReport } from '../../../editor/printing/PrintReport';
import type { PartyField } from '../../../editor/useParty';
import { STATEMENT_PATH } from '../parties/statementPath';
import { DEBT_FILTERS } from './listParts';
import { DEBT_SCREENS } from '../parties/parties';

const DATES = dateRange('thisMonth');

const APIS = {
  agency_id: { list: '/agency/debt-balances', export: '/agency/export-debt-balances' },
  supplier_id: { list: '/supplier/debt-balances', export: '/supplier/export-debt-balances' },
} as const;

const LABELS = {
  opening_balance: 'fields.opening',
  increase: 'fields.increase',
  decrease: 'fields.decrease',
  closing_balance: 'resources.statement.closing',
};
const FIGURES = Object.keys(LABELS) as (keyof typeof LABELS)[];

const PAGE_ACTIONS = {
  agency_id: (props: { filters: Filters }) => (
    <PrintReport path="/agency/debt-balances/export-pdf" {...props} />
  ),
  supplier_id: (props: { filters: Filters }) => (
    <PrintReport path="/supplier/debt-balances/export-pdf" {...props} />
  ),
};

/** Each party's debt at both ends of a period. A row opens its statement for the same days. */
function BalancesPage({ field, title }: { field: PartyField; title: string }): ReactNode {
  const translate = useTranslate();
  const dates = readParams(useSearchParams()[0], defaultFilters([['date', DATES]]));
  const { path, texts } = DEBT_SCREENS[field];
  const list = defineList({
    name: 'debt_balances',
    api: APIS[field],
    fields: Object.fromEntries(FIGURES.map((name) => [name, money({ label: LABELS[name] })])),
    columns: [
      {
        field: 'name',
        label: `${texts}.fields.name`,
        render: (party) => withStore(party.name, party),
      },
      hidden('code'),
      ...FIGURES,
    ],
    mergesBy: 'contact_id',
    PageActions: PAGE_ACTIONS[field],
    filters: { keyword: DEBT_FILTERS.keyword, date: DATES },
    fixed: { sort_by: 'closing_balance', sort_direction: 'desc', compare: 1 },
    totals: FIGURES.map((name) => ({
      field: name,
      label: LABELS[name],
      good: name === 'opening_balance' ? undefined : 'neither',
      tone: name === 'closing_balance' ? 'primary' : undefined,
    })),
    rowLink: ({ id }) => listPath(STATEMENT_PATH, { [field]: id, ...dates }),
  });
  return <MergedListPage list={list} title={translate(title)} back={path} />;
}

export const AgencyBalancesPage = (): ReactNode => (
  <BalancesPage field="agency_id" title="debts.agents_by_period" />
);
export const SupplierBalancesPage = (): ReactNode => (
  <BalancesPage field="supplier_id" title="debts.suppliers_by_period" />
);

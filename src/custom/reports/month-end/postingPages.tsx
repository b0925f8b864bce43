import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { VOUCHER_TYPES } from '../../../../domain/documents';
import { defineList } from '../../../schema/define';
import { choice, dateRange, day, money, named } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import type { List } from '../../../schema/types';
import { SignedMoney } from '../../../ui/SignedMoney';
import { periodPath } from '../../../editor/links/listPath';
import { POSTING_CODE, POSTING_KIND, postingKind, postingPath } from '../../../editor/links/postings';
import { vatList } from '../../tax/vat/listingPages';

const date = dateRange('thisMonth');

const purchaseVat = vatList('booked');

const debtGains = defineList({
  name: 'debt_gains',
  api: { list: '/month-end/debt-gains', export: '/month-end/export-debt-gains' },
  fields: { date: day(), debt_gain: money({ label: 'resources.stock_gains.fields.stock_gain' }) },
  columns: [
    POSTING_CODE,
    { ...POSTING_KIND, render: (row) => postingKind(row.kind, row.is_reversal) },
    'date',
    { field: 'party_name', label: 'fields.party' },
    STORE_COLUMN,
    { field: 'note', sortBy: false, maxWidth: 220 },
    { field: 'debt_gain', render: (row) => <SignedMoney amount={row.debt_gain} /> },
  ],
  filters: { date },
  totals: [{ field: 'debt_gain', label: 'resources.stock_gains.total', tone: 'primary' }],
  rowLink: postingPath,
});

const CATEGORY = 'resources.vouchers.fields.category';

const categoryEntries = defineList({
  name: 'category_entries',
  api: { list: '/month-end/category-entries', export: '/month-end/export-category-entries' },
  fields: { date: day(), amount: money({ label: 'fields.amount' }) },
  columns: [
    POSTING_CODE,
    POSTING_KIND,
    'date',
    { field: 'category', label: CATEGORY },
    STORE_COLUMN,
    { field: 'name', label: 'resources.cash.fields.name' },
    { field: 'note', sortBy: false, maxWidth: 220 },
    { field: 'amount', render: ({ amount }) => <SignedMoney amount={amount} /> },
  ],
  filters: {
    date,
    category_id: named('/voucher-categories', { label: CATEGORY }),
    type: choice(
      VOUCHER_TYPES.map((value) => ({ value, label: `vouchers.${value}.name` })),
      { label: 'fields.type' },
    ),
    counts_in_profit: choice([
      { value: 1, label: 'resources.category_entries.in_profit' },
      { value: 0, label: 'resources.category_entries.outside_profit' },
    ]),
  },
  totals: [{ field: 'total', label: 'resources.category_entries.total', tone: 'primary' }],
  rowLink: postingPath,
});

/** The postings behind a figure. The way back keeps the period and the store. */
export function PostingsPage({ list, title }: { list: List; title: string }): ReactNode {
  const translate = useTranslate();
  const [params] = useSearchParams();
  return <ListPage list={list} title={translate(title)} back={periodPath('/month-end', params)} />;
}

export const PurchaseVatPage = (): ReactNode => (
  <PostingsPage list={purchaseVat} title="month_end.vat_on_purchases" />
);
export const DebtGainsPage = (): ReactNode => <PostingsPage list={debtGains} title="month_end.debt_gain" />;
export const CategoryEntriesPage = (): ReactNode => (
  <PostingsPage list={categoryEntries} title="resources.category_entries.name" />
);

import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { DIFFERENCE_REASONS } from '../../../../domain/invoices';
import { documentPath } from '../../../kinds';
import { defineList } from '../../../schema/define';
import { choice, dateRange, day, money } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { choicesOf } from '../../../ui/choices';
import { listPath } from '../../../editor/links/listPath';
import { POSTING_CODE, POSTING_KIND, postingKind } from '../../../editor/links/postings';
import { PostingsPage } from './postingPages';

interface Listed {
  id: number;
  document_kind: string;
}

const date = dateRange('thisMonth');
const KIND = { ...POSTING_KIND, render: (row: Listed) => postingKind(row.document_kind, false) };
const rowLink = (row: Listed): string | undefined => documentPath(row.document_kind, row.id);
const reason = choice(
  choicesOf('fields', DIFFERENCE_REASONS, {
    not_invoiced: 'error',
    not_adjusted: 'warning',
    other_amount: 'error',
    other_period: 'info',
    cancelled_later: 'info',
  }),
);

const differences = defineList({
  name: 'invoice_differences',
  api: { list: '/month-end/invoice-differences', export: '/month-end/invoice-differences/export' },
  fields: { date: day(), invoice_date: day(), reason, difference: money(), vat_difference: money() },
  columns: [
    POSTING_CODE,
    'date',
    { field: 'reason', sortBy: false },
    { field: 'invoice_no', sortBy: false },
    { field: 'invoice_date', sortBy: false },
    STORE_COLUMN,
    'difference',
    'vat_difference',
  ],
  filters: { date, reason },
  totals: [
    { field: 'difference', label: 'fields.difference', tone: 'primary' },
    { field: 'vat_difference', label: 'fields.vat_difference' },
  ],
  rowLink,
});

const unbilled = defineList({
  name: 'unbilled_purchases',
  api: { list: '/month-end/unbilled', export: '/month-end/unbilled/export' },
  fields: { date: day(), total: money() },
  columns: [
    POSTING_CODE,
    KIND,
    'date',
    { field: 'seller_name', label: 'fields.supplier_id', sortBy: false },
    STORE_COLUMN,
    'total',
  ],
  filters: { date },
  totals: [{ field: 'total', label: 'fields.total', tone: 'primary' }],
  rowLink,
});

/** Those of all accounts. Each leads to its own account's desk. */
const openLines = defineList({
  name: 'bank_lines',
  api: { list: '/bank-lines', export: '/bank-lines/export' },
  fields: { date: day(), amount: money() },
  columns: [
    'date',
    { field: 'fund_name', label: 'fields.transfer_fund_id', sortBy: false },
    { field: 'note', sortBy: false, maxWidth: 340 },
    { field: 'amount', label: 'fields.value' },
  ],
  filters: { date },
  rowLink: ({ store_id, fund_id }) => listPath('/bank-lines', { store_id, fund_id }),
});

/** Its period has no start, so an arrow back could not keep the month end's. */
export function OpenLinesPage(): ReactNode {
  const title = useTranslate()('month_end.checks.bank_lines');
  return <ListPage list={openLines} filter={{ status: 'open' }} title={title} />;
}

export const DifferencesPage = (): ReactNode => (
  <PostingsPage list={differences} title="fields.invoice_differences" />
);
export const UnbilledPage = (): ReactNode => (
  <PostingsPage list={unbilled} title="fields.unbilled_purchases" />
);

import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../domain/money';
import type { Schemas } from '../../providers/apiTypes';
import { defineList } from '../../schema/define';
import { dateRange, day, money } from '../../schema/fields';
import type { List } from '../../schema/types';
import type { Choice } from '../../ui/inputs/types';
import { StatusChip } from '../../ui/StatusChip';
import { ADJUSTMENT_CHOICES } from '../adjustments/kinds';
import { PostingKind } from '../documents/PostingKind';
import { documentPath } from '../links/documentPath';

type Entry = Schemas['StatementRow'];

const KINDS: Choice[] = [
  { value: 'order', label: 'resources.sales_report.kinds.order' },
  { value: 'return', label: 'resources.sales_report.kinds.return', tone: 'warning' },
  { value: 'stock_in', label: 'resources.statement.kinds.stock_in' },
  { value: 'stock_out', label: 'resources.statement.kinds.stock_out', tone: 'warning' },
  { value: 'receipt_voucher', label: 'vouchers.receipt_voucher.name', tone: 'success' },
  { value: 'payment_voucher', label: 'vouchers.payment_voucher.name', tone: 'info' },
  ...ADJUSTMENT_CHOICES,
];

function kindOf({ document_kind, reason }: Entry): string {
  return (document_kind === 'debt_adjustment' && reason) || document_kind;
}

function PaidState({ total, remaining }: { total: number; remaining: number }): ReactNode {
  const translate = useTranslate();
  if (remaining === 0) return <StatusChip label={translate('resources.orders.states.paid')} tone="success" />;
  if (remaining === total)
    return <StatusChip label={translate('resources.orders.states.unpaid')} tone="error" />;
  return (
    <StatusChip
      label={translate('resources.statement.remaining', { amount: formatMoney(remaining) })}
      tone="info"
    />
  );
}

const unlessZero = (amount: number): string | null => (amount === 0 ? null : formatMoney(amount));

export function statementList({ isSalesStaff }: { isSalesStaff: boolean }): List {
  return defineList({
    name: 'statement',
    api: { list: '/debt/statement', export: '/debt/export-statement' },
    fields: { date: day(), increase: money(), decrease: money(), balance: money() },
    columns: [
      'code',
      'date',
      {
        field: 'document_kind',
        render: (entry) => <PostingKind kinds={KINDS} kind={kindOf(entry)} isReversal={entry.is_reversal} />,
      },
      { field: 'note', maxWidth: 220, render: ({ note, source_code }) => note || source_code },
      { field: 'source_code', label: 'resources.vouchers.fields.source_code', hidden: true },
      { field: 'increase', sortBy: 'increase', render: ({ increase }) => unlessZero(increase) },
      { field: 'decrease', sortBy: 'decrease', render: ({ decrease }) => unlessZero(decrease) },
      { field: 'balance' },
      {
        field: 'remaining',
        sortBy: 'remaining',
        render: ({ increase, remaining }) =>
          increase > 0 && remaining !== null && <PaidState total={increase} remaining={remaining} />,
      },
    ],
    filters: { date: dateRange('thisMonth') },
    // The balance runs down from the opening one, so the rows follow dates until the user sorts them.
    fixed: { sort_by: 'date', sort_direction: 'asc' },
    storeFilter: false,
    totals: [
      { field: 'opening_balance', label: 'resources.statement.opening' },
      { field: 'increase', label: 'resources.statement.fields.increase' },
      { field: 'decrease', label: 'resources.statement.fields.decrease' },
      { field: 'closing_balance', label: 'resources.statement.closing', tone: 'primary' },
    ],
    rowLink: (entry) => documentPath(entry.document_kind, entry.document_id, isSalesStaff),
  });
}

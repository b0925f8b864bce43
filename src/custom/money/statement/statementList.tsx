import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import { defineList } from '../../../schema/define';
import { dateRange, day, flag, money } from '../../../schema/fields';
import type { List } from '../../../schema/types';
import type { Period } from '../../../ui/periods';
import { StatusChip } from '../../../ui/StatusChip';
import { documentPath } from '../../../kinds';
import { postingKind } from '../../../editor/links/postings';

type Entry = Schemas['StatementRow'];

function kindOf({ document_kind, reason }: Entry): string {
  return (document_kind === 'debt_adjustment' && reason) || document_kind;
}

function PaidState({ total, remaining }: { total: number; remaining: number }): ReactNode {
  const translate = useTranslate();
  if (remaining === 0) return <StatusChip label={translate('fields.paid')} tone="success" />;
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

interface StatementView {
  isSalesStaff: boolean;
  /** Only what is still owed is listed, so that is what the total adds up. */
  isUnpaid?: boolean;
  period?: Period;
}

export function statementList({ isSalesStaff, isUnpaid, period = 'thisMonth' }: StatementView): List {
  return defineList({
    name: 'statement',
    api: { list: '/debt/statement', export: '/debt/export-statement' },
    fields: { date: day(), increase: money(), decrease: money(), balance: money() },
    columns: [
      'code',
      'date',
      {
        field: 'document_kind',
        sortBy: false,
        render: (entry) => postingKind(kindOf(entry), entry.is_reversal),
      },
      { field: 'note', sortBy: false, maxWidth: 220, render: ({ note, source_code }) => note || source_code },
      { field: 'source_code', sortBy: false, label: 'fields.source_code', hidden: true },
      { field: 'increase', render: ({ increase }) => unlessZero(increase) },
      { field: 'decrease', render: ({ decrease }) => unlessZero(decrease) },
      { field: 'balance', sortBy: false },
      {
        field: 'remaining',
        render: ({ increase, remaining }) =>
          increase > 0 && remaining !== null && <PaidState total={increase} remaining={remaining} />,
      },
    ],
    filters: { date: dateRange(period), unpaid: flag({ byLink: true }) },
    // The balance runs down from the opening one, so the rows follow dates until the user sorts them.
    fixed: { sort_by: 'date', sort_direction: 'asc' },
    storeFilter: false,
    totals: isUnpaid
      ? [{ field: 'remaining', label: 'resources.statement.still_owed', tone: 'primary' }]
      : [
          { field: 'opening_balance', label: 'fields.opening' },
          { field: 'increase', label: 'fields.increase' },
          { field: 'decrease', label: 'fields.decrease' },
          { field: 'closing_balance', label: 'resources.statement.closing', tone: 'primary' },
        ],
    rowLink: (entry) => documentPath(entry.document_kind, entry.document_id, isSalesStaff),
  });
}

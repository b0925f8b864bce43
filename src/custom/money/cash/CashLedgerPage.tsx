import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../../providers/apiTypes';
import { defineList } from '../../../schema/define';
import { choice, dateRange, day, money, search } from '../../../schema/fields';
import { ListPage } from '../../../schema/ListPage';
import { PAYMENT_METHOD_CHOICES } from '../../../ui/choices';
import type { Choice } from '../../../ui/inputs/types';
import { SignedMoney } from '../../../ui/SignedMoney';
import { PostingKind } from '../../../editor/links/PostingKind';
import { trend } from '../../../editor/links/Trend';
import { FUND_COLUMN, FUND_FILTER } from '../funds/fundColumn';
import { VoucherDialog } from '../vouchers/VoucherDialog';
import { CashActions, NewReceiptButton } from './CashActions';
import { Funds } from './Funds';

const TYPES: Choice[] = [
  { value: 'receipt_voucher', label: 'vouchers.receipt_voucher.name', tone: 'success' },
  { value: 'payment_voucher', label: 'vouchers.payment_voucher.name', tone: 'error' },
  { value: 'fund_move', label: 'vouchers.fund_move.name', tone: 'info' },
];

const KINDS: Choice[] = [...TYPES, { value: 'opening', label: 'fields.opening_balance', tone: 'info' }];

const ledger = defineList({
  name: 'cash',
  api: { list: '/abilities/ledger', export: '/abilities/export-ledger' },
  fields: { date: day(), amount: money(), balance: money() },
  columns: [
    'code',
    {
      field: 'type',
      render: ({ type, is_opening, is_reversal }) => (
        <PostingKind kinds={KINDS} kind={is_opening ? 'opening' : type} isReversal={is_reversal} />
      ),
    },
    'date',
    'name',
    { name: 'counterpart', hidden: true, render: (entry) => entry.party_name ?? entry.category },
    FUND_COLUMN,
    { field: 'amount', render: ({ amount }) => <SignedMoney amount={amount} /> },
    { field: 'balance', sortBy: false },
    { field: 'note', maxWidth: 220, render: (entry) => entry.note ?? entry.category },
  ],
  filters: {
    keyword: search(),
    date: dateRange('today'),
    type: choice(TYPES),
    payment_method: choice(PAYMENT_METHOD_CHOICES),
    fund_id: FUND_FILTER,
  },
  // The running balance follows dates, so the rows do too until the user sorts them.
  fixed: { sort_by: 'date', sort_direction: 'desc', compare: 1 },
  totals: [
    { field: 'openning_balance', label: 'fields.opening_balance' },
    { field: 'total_revenue', label: 'fields.total_in', tone: 'success', good: 'neither' },
    { field: 'total_expense', label: 'fields.total_out', tone: 'error', good: 'neither' },
    { value: (reply) => reply.total_revenue - reply.total_expense, label: 'resources.cash.remaining' },
    { field: 'ending_balance', label: 'resources.cash.ending', tone: 'primary' },
  ],
  Summary: Funds,
  Chart: trend({
    path: '/abilities/series',
    shape: 'bars',
    series: [
      { field: 'total_revenue', label: 'fields.total_in' },
      { field: 'total_expense', label: 'fields.total_out', tone: 'error' },
    ],
  }),
  PageActions: CashActions,
});

export function CashLedgerPage(): ReactNode {
  const [openId, setOpenId] = useState<number | null>(null);
  return (
    <>
      <ListPage
        list={ledger}
        action={<NewReceiptButton />}
        onOpen={(entry) => setOpenId((entry as Schemas['CashEntry']).document_id)}
      />
      {openId !== null && <VoucherDialog id={openId} onClose={() => setOpenId(null)} />}
    </>
  );
}

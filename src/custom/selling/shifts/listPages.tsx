import type { ReactNode } from 'react';
import { defineList, hidden } from '../../../schema/define';
import { dateRange, instant, money, quantity } from '../../../schema/fields';
import { withStore } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { useListedStore } from '../../../ui/shownStore';
import { SignedMoney } from '../../../ui/SignedMoney';
import { SHIFT_STATUS, shiftPath } from './shift';
import { ShiftButton } from './ShiftButton';

const DIFFERENCE = {
  field: 'difference',
  render: ({ difference }: { difference: number | null }): ReactNode =>
    difference ? <SignedMoney amount={difference} /> : difference,
} as const;

const shifts = defineList({
  name: 'shifts',
  api: { list: '/shifts', export: '/shifts/export' },
  fields: {
    status: SHIFT_STATUS,
    opened_at: instant(),
    closed_at: instant(),
    opening_cash: money(),
    expected_cash: money(),
    counted_cash: money(),
    difference: money(),
  },
  columns: [
    'code',
    { field: 'cashier', render: (shift) => withStore(shift.cashier, shift) },
    { field: 'fund_name', label: 'fields.till', sortBy: false, feature: 'funds', hidden: true },
    'opened_at',
    'closed_at',
    hidden('opening_cash'),
    'expected_cash',
    'counted_cash',
    DIFFERENCE,
    'status',
  ],
  tabs: 'status',
  filters: { date: dateRange(), status: SHIFT_STATUS },
  totals: [{ field: 'difference', label: 'fields.difference' }],
  rowLink: ({ id }) => shiftPath(id),
});

export function ShiftsPage(): ReactNode {
  return <ListPage list={shifts} action={<ShiftButton storeId={useListedStore()} isMain />} />;
}

const AMOUNTS = ['sold', 'discounts', 'returned_value', 'cancelled_value', 'cash', 'banking'] as const;
const COUNTS = ['order_count', 'return_count', 'cancelled_count', 'shift_count'] as const;

const cashiers = defineList({
  name: 'cashiers',
  api: { list: '/shifts/cashiers', export: '/shifts/cashiers/export' },
  fields: Object.fromEntries([
    ...[...AMOUNTS, 'difference'].map((name) => [name, money()]),
    ...COUNTS.map((name) => [name, quantity()]),
  ]),
  columns: [
    'cashier',
    'order_count',
    'sold',
    'discounts',
    hidden('return_count'),
    'returned_value',
    hidden('cancelled_count'),
    'cancelled_value',
    'cash',
    'banking',
    hidden('shift_count'),
    DIFFERENCE,
  ],
  filters: { date: dateRange('thisMonth') },
  totals: AMOUNTS.map((field) => ({ field, label: `fields.${field}` })),
});

export function CashiersPage(): ReactNode {
  return <ListPage list={cashiers} />;
}

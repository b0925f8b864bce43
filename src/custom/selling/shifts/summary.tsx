import { Divider, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Figure } from '../../../editor/Panel';
import { PrintButton } from '../../../editor/printing/PrintButton';
import type { Shift } from './shift';

/** From the opening cash down to what the drawer was over or short by. */
export function DrawerFigures({ shift }: { shift: Shift }): ReactNode {
  const translate = useTranslate();
  const { summary, opening_cash, expected_cash, counted_cash } = shift;
  if (!summary) return null;
  const difference = shift.difference ?? 0;
  const outcome = difference === 0 ? 'even' : difference > 0 ? 'over' : 'short';
  const figure = (name: string, amount: number | null): ReactNode => (
    <Figure label={translate(`fields.${name}`)} amount={amount ?? 0} />
  );
  return (
    <Stack spacing={0.75}>
      {figure('opening_cash', opening_cash)}
      {figure('cash_taken', summary.cash_taken)}
      {summary.cash_refunded !== 0 && figure('cash_refunded', -summary.cash_refunded)}
      {summary.cash_in !== 0 && figure('cash_in', summary.cash_in)}
      {summary.cash_out !== 0 && figure('cash_out', -summary.cash_out)}
      <Divider />
      {figure('expected_cash', expected_cash)}
      {figure('counted_cash', counted_cash)}
      <Figure
        large
        label={translate(`shift.outcomes.${outcome}`)}
        amount={Math.abs(difference)}
        tone={({ even: 'success', over: 'warning', short: 'error' } as const)[outcome]}
      />
    </Stack>
  );
}

export function TradeFigures({ shift: { summary } }: { shift: Shift }): ReactNode {
  const translate = useTranslate();
  if (!summary) return null;
  const figure = (name: keyof typeof summary, count?: number): ReactNode => (
    <Figure label={translate(`fields.${name}`) + (count ? ` (${count})` : '')} amount={summary[name]} />
  );
  return (
    <Stack spacing={0.75}>
      {figure('sold', summary.order_count)}
      {figure('discounts')}
      {figure('returned_value', summary.return_count)}
      {figure('cancelled_value', summary.cancelled_count)}
      {figure('transfers_taken')}
      {summary.in_other_tills !== 0 && figure('in_other_tills')}
    </Stack>
  );
}

export function PrintShiftButton({ shift: { id, store_id } }: { shift: Shift }): ReactNode {
  return <PrintButton papers={['shift']} subject={() => ({ id, store_id })} />;
}

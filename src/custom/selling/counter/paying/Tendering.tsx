import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney, type Dong } from '../../../../../domain/money';
import { useDebt } from '../../../../device';
import { Figure } from '../../../../editor/Panel';
import { KeyHint, KEYS } from '../../../../editor/shortcuts';
import { FundBox } from '../../../../ui/inputs/FundBox';
import { MoneyBox } from '../../../../ui/inputs/NumberBox';
import { ToggleBox } from '../../../../ui/inputs/ToggleBox';
import { WAYS, type Terms } from '../basket/basket';
import type { PayPanelProps } from './panelProps';
import { quickAmounts } from './settlement';
import { TransferCode } from './TransferCode';

const WAY_CHOICES = WAYS.map((value) => ({ value, label: `counter.ways.${value}` }));
const AMOUNT = { '& input': { fontSize: '1.25rem', fontWeight: 650, py: 1 } };

/** How the customer pays, and what is left to give back or to owe. */
export function Tendering({ device, keeper, priced, paying }: PayPanelProps): ReactNode {
  const { basket, customer } = priced;
  const { settlement, till, account } = paying;
  const { due, handed, transfer, credit, change, short } = settlement;
  const { way } = basket.terms;
  const { arrived = 0 } = basket;
  const debtAfter = useDebt(device.setup.store_id, customer) + credit;
  const limit = customer?.credit_limit ?? Infinity;
  const translate = useTranslate();
  const set = (patch: Partial<Terms>): void =>
    keeper.edit(({ terms }) => ({ terms: { ...terms, ...patch } }));
  const choose = (chosen: Terms['way']): void => set({ way: chosen, cash: null, transfer: null });
  const hasBoth = way === 'split' || way === 'credit';

  const box = (name: 'cash' | 'transfer', label: string, implied: Dong): ReactNode => (
    <MoneyBox
      label={translate(label)}
      value={basket.terms[name]}
      placeholder={formatMoney(implied)}
      onChange={(value) => set({ [name]: value })}
      end={name === 'cash' && !hasBoth && <KeyHint name={KEYS.cash} />}
      showsPlaceholder
      sx={AMOUNT}
    />
  );
  const quick = (label: string, cash: Dong | null): ReactNode => (
    <Button
      key={cash}
      variant="outlined"
      color={basket.terms.cash === cash ? 'primary' : 'secondary'}
      aria-pressed={basket.terms.cash === cash}
      onClick={() => set({ cash })}
      sx={{ height: 42, px: 0, '&[aria-pressed=true]': { borderColor: 'primary.main' } }}
    >
      {label}
    </Button>
  );

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.25 }}>
      {arrived > transfer && (
        <Alert severity="warning">{translate('counter.arrived', { amount: formatMoney(arrived) })}</Alert>
      )}
      <ToggleBox
        label={translate('fields.payment_method')}
        choices={WAY_CHOICES}
        value={way}
        onChange={(chosen) => choose(chosen as Terms['way'])}
        sx={{ '& button': { minHeight: 42, px: 0.5, width: 'auto', flexGrow: 1 } }}
      />
      <button
        hidden
        type="button"
        aria-keyshortcuts={KEYS.way}
        onClick={() => choose(WAYS[(WAYS.indexOf(way) + 1) % WAYS.length] ?? way)}
      />
      {way !== 'banking' && (
        <Box aria-keyshortcuts={KEYS.cash} sx={{ display: 'flex', gap: 1, mt: 0.5 }}>
          {box('cash', hasBoth ? 'fields.cash' : 'resources.orders.tendered', handed)}
          {hasBoth && box('transfer', 'fields.banking', transfer)}
        </Box>
      )}
      {way === 'cash' && due > 0 && (
        <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(3, 1fr)', gap: 0.75 }}>
          {quick(translate('payment.in_full'), null)}
          {quickAmounts(due).map((amount) => quick(formatMoney(amount), amount))}
        </Box>
      )}
      {(change > 0 || (way === 'cash' && short === 0)) && (
        <Figure large tone="primary" label={translate('payment.change')} amount={change} />
      )}
      {short > 0 && <Figure large tone="error" label={translate('counter.short')} amount={short} />}
      {credit > 0 && <Figure large tone="warning" label={translate('counter.ways.credit')} amount={credit} />}
      {credit > 0 && customer && <Figure label={translate('counter.debt_after')} amount={debtAfter} />}
      {credit > 0 && debtAfter > limit && (
        <Typography role="status" color="error">
          {translate('resources.orders.over_limit', {
            limit: formatMoney(limit),
            excess: formatMoney(debtAfter - limit),
          })}
        </Typography>
      )}
      {transfer > 0 && transfer <= due && (
        <TransferCode
          setup={device.setup}
          fundId={account.id}
          saleId={basket.id}
          amount={transfer}
          isAlone={!hasBoth}
        />
      )}
      {transfer > 0 && <FundBox {...account} label={translate('fields.bank_account')} />}
      {way !== 'banking' && <FundBox {...till} label={translate('fields.till')} sx={{ mt: 0.5 }} />}
    </Box>
  );
}

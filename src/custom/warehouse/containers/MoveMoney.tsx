import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import type { Dong } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import { PAYMENT_METHOD_CHOICES } from '../../../ui/choices';
import { CheckInput, MoneyInput } from '../../../ui/form/inputs';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { FundBox, type FundChoice } from '../../../ui/inputs/FundBox';
import { WideField } from '../../../ui/Section';
import { type Held, mayPay, type MoveValues, usualCharge, usualDeposit } from './moveForm';

const DEPOSIT_WAYS = [
  { value: 0, label: 'containers.no_deposit' },
  { value: 1, label: 'containers.deposit_left' },
  { value: -1, label: 'containers.deposit_refunded' },
];

const CHARGING = [
  { value: 1, label: 'containers.charged' },
  { value: 0, label: 'containers.written_off' },
];

/** An amount follows its usual figure until another is typed. */
function useUsual(name: 'deposit' | 'charge', usual: Dong | null): void {
  const { getValues, setValue } = useFormContext<MoveValues>();
  const offered = useRef<Dong | null>(null);
  useEffect(() => {
    if ((getValues(name) ?? offered.current) === offered.current)
      setValue(name, usual, { shouldValidate: usual !== null });
    offered.current = usual;
  }, [name, usual, getValues, setValue]);
}

interface MoveMoneyProps {
  values: MoveValues;
  held: Held;
  /** The container's usual deposit. */
  each: Dong;
  fund: FundChoice;
}

/** The deposit of a party's move, or what a loss costs. */
export function MoveMoney({ values, held, each, fund }: MoveMoneyProps): ReactNode {
  const translate = useTranslate();
  const { type, holder, deposit_way, is_charged } = values;
  const canPay = mayPay(useAccess(), holder);
  useUsual('deposit', usualDeposit(values, held, each));
  useUsual('charge', usualCharge(values, each));

  if (type === 'opening')
    return <MoneyInput name="deposit" end="VNĐ" helperText={translate('containers.opening_deposit')} />;
  if (type === 'loss')
    return (
      <>
        <ToggleInput name="is_charged" choices={CHARGING} />
        {is_charged === 1 && (
          <MoneyInput
            name="charge"
            end="VNĐ"
            required
            min={1}
            helperText={translate('containers.charge_hint')}
          />
        )}
        {is_charged === 1 && canPay && held.deposit > 0 && <CheckInput name="from_deposit" />}
      </>
    );
  if (!canPay) return null;
  return (
    <>
      <WideField>
        <ToggleInput name="deposit_way" choices={DEPOSIT_WAYS} />
      </WideField>
      {deposit_way !== 0 && (
        <>
          <MoneyInput name="deposit" end="VNĐ" required min={1} />
          <ToggleInput name="payment_method" choices={PAYMENT_METHOD_CHOICES} />
          <FundBox {...fund} />
        </>
      )}
    </>
  );
}

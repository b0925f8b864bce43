import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { formatMoney, parseMoney, type Dong } from '../../../../domain/money';
import { toMilli } from '../../../../domain/quantity';
import { discountAt } from '../../../../domain/totals';
import { useField } from '../../../ui/form/useField';
import { MONEY, NumberBox, type Notation, type NumberBoxProps } from '../../../ui/inputs/NumberBox';
import type { OrderValues } from './orderType';

function percentIn(text: string): number | null {
  const [, digits] = /^\s*(\d{1,3}(?:[.,]\d{1,2})?)\s*%\s*$/.exec(text) ?? [];
  const percent = Number(digits?.replace(',', '.'));
  return percent <= 100 ? percent : null;
}

interface DiscountBoxProps extends NumberBoxProps {
  subTotal: Dong;
  percent: number | null;
  /** Called before `onChange`, whose amount counts only while there is no percent. */
  onPercent: (percent: number | null) => void;
}

/** The discount on a whole sale: an amount, or a percent such as "2%", which follows the lines. */
export function DiscountBox({ subTotal, percent, onPercent, ...field }: DiscountBoxProps): ReactNode {
  const translate = useTranslate();
  const [text, setText] = useState('');
  const due = percent === null ? null : discountAt(toMilli(percent), subTotal);

  function takeText(next: string): void {
    setText(next);
    onPercent(percentIn(next));
  }

  const notation: Notation = {
    ...MONEY,
    inputMode: 'decimal',
    parse(typed) {
      const share = percentIn(typed);
      return share === null ? parseMoney(typed) : discountAt(toMilli(share), subTotal);
    },
    format: (amount) => (percent === null ? formatMoney(amount) : `${percent}%`),
  };
  // A phone's number pad has no such key, and nobody gives 2 đồng off.
  const percentKey = percentIn(`${text}%`) !== null && (
    <Button
      size="small"
      aria-label={translate('totals.as_percent')}
      onClick={() => takeText(`${text}%`)}
      sx={{ minWidth: 32, mr: -1 }}
    >
      %
    </Button>
  );
  return (
    <NumberBox
      {...field}
      notation={notation}
      value={due ?? field.value}
      onText={takeText}
      placeholder={translate('totals.discount_hint')}
      end={due === null ? percentKey : `= ${formatMoney(due)}`}
      sx={{ my: 0.25 }}
    />
  );
}

export function OrderDiscount({ subTotal }: { subTotal: Dong }): ReactNode {
  const { getValues, setValue } = useFormContext<OrderValues>();
  const percent = useWatch<OrderValues, 'discount_percent'>({ name: 'discount_percent' });
  const field = useField<Dong | null>({ name: 'discount_amount', min: 0, max: subTotal });
  return (
    <DiscountBox
      {...field}
      {...{ subTotal, percent }}
      onPercent={(next) => setValue('discount_percent', next)}
      onChange={(amount) => field.onChange(getValues('discount_percent') === null ? amount : null)}
    />
  );
}

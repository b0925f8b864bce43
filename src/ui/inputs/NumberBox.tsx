import { useState, type ChangeEvent, type ReactNode } from 'react';
import { formatMoney, parseMoney } from '../../../domain/money';
import { parseQuantity } from '../../../domain/quantity';
import { TextBox } from './TextBox';
import type { ControlProps } from './types';

/** The value is null while the box is empty, and NaN while its text cannot be read: nothing is rounded. */
export interface NumberBoxProps extends ControlProps<number | null> {
  /** A unit after the number. */
  end?: ReactNode;
}

interface Notation {
  parse: (text: string) => number | null;
  format: (value: number) => string;
  inputMode: 'numeric' | 'decimal';
  /** Rewrites the input's text after a key. */
  tidy?: (event: ChangeEvent<HTMLInputElement>, before: string) => void;
}

function NumberBox({
  notation,
  value,
  onChange,
  onBlur,
  ...props
}: NumberBoxProps & { notation: Notation }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const read = (text: string): number | null => (text.trim() === '' ? null : (notation.parse(text) ?? NaN));
  const isUnreadable = Number.isNaN(value);
  const formatted = value === null || isUnreadable ? '' : notation.format(value);
  const text = typed !== null && Object.is(read(typed), value) ? typed : formatted;

  return (
    <TextBox
      {...props}
      value={text}
      onChange={(next) => {
        setTyped(next);
        onChange(read(next));
      }}
      onBlur={() => {
        if (!isUnreadable) setTyped(null);
        onBlur?.();
      }}
      html={{
        inputMode: notation.inputMode,
        style: { textAlign: 'right', fontVariantNumeric: 'tabular-nums' },
        onFocus: (event) => event.target.select(),
        // MUI calls this before its own handler, which then reads the tidied text.
        onChange: (event) => notation.tidy?.(event, text),
      }}
    />
  );
}

/** Groups thousands as digits are typed. Once the user types a separator, the text is left as theirs. */
function regroup({ target: input, nativeEvent }: ChangeEvent<HTMLInputElement>, before: string): void {
  const { data, inputType = '' } = nativeEvent as Partial<InputEvent>;
  const wasGrouped = before === '' || before === formatMoney(parseMoney(before) ?? 0);
  const isDigitEdit = inputType.startsWith('delete') || /^\d$/.test(data ?? '');
  if (!wasGrouped || !isDigitEdit || !/^-?[1-9][\d,]*$/.test(input.value)) return;
  const amount = parseMoney(input.value.replaceAll(',', ''));
  if (amount === null) return;

  const fromEnd = input.value.length - (input.selectionStart ?? 0);
  input.value = formatMoney(amount);
  const caret = Math.max(input.value.length - fromEnd, 0);
  input.setSelectionRange(caret, caret);
}

const MONEY: Notation = { parse: parseMoney, format: formatMoney, inputMode: 'numeric', tidy: regroup };
// Never grouped: a comma in a typed quantity is the decimal mark.
const QUANTITY: Notation = { parse: parseQuantity, format: String, inputMode: 'decimal' };

export function MoneyBox(props: NumberBoxProps): ReactNode {
  return <NumberBox {...props} notation={MONEY} />;
}

/** A decimal of up to three places: a quantity, a factor or a percent. */
export function QuantityBox(props: NumberBoxProps): ReactNode {
  return <NumberBox {...props} notation={QUANTITY} />;
}

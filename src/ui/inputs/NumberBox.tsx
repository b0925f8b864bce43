import { useState, type ChangeEvent, type ReactNode } from 'react';
import { formatMoney, parseMoney } from '../../../domain/money';
import { parseQuantity } from '../../../domain/quantity';
import { readQuantity } from '../../../domain/quantity-typing';
import { undoIfScanned } from '../keyboard/scans';
import { QuantityQuestion } from './QuantityQuestion';
import { TextBox } from './TextBox';
import type { ControlProps } from './types';

/** The value is null while the box is empty, and NaN while its text cannot be read: nothing is rounded. */
export interface NumberBoxProps extends ControlProps<number | null> {
  /** A unit after the number. */
  end?: ReactNode;
  showsPlaceholder?: boolean;
  /** The name of the unit that a quantity counts in, which decides how `1,000` and `1.5` are read. */
  unit?: string;
}

export interface Notation {
  parse: (text: string) => number | null;
  /** What a text that `parse` will not take may yet mean, for the user to say. */
  doubts?: (text: string) => number[];
  format: (value: number) => string;
  inputMode: 'numeric' | 'decimal';
  /** Rewrites the input's text after a key. */
  tidy?: (event: ChangeEvent<HTMLInputElement>, before: string) => void;
}

interface NotatedProps extends NumberBoxProps {
  notation: Notation;
  /** For an owner who needs more of the text than its value. */
  onText?: (text: string) => void;
}

export function NumberBox(props: NotatedProps): ReactNode {
  const { notation, value, onChange, onText, onBlur, unit, ...box } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const [input, setInput] = useState<HTMLInputElement | null>(null);
  const read = (text: string): number | null => (text.trim() === '' ? null : (notation.parse(text) ?? NaN));
  const isUnreadable = Number.isNaN(value);
  const formatted = value === null || isUnreadable ? '' : notation.format(value);
  // An emptied box stays empty for an owner who takes that for 0.
  const isAsTyped = typed !== null && (isUnreadable || [read(typed), read(typed) ?? 0].includes(value));
  const text = isAsTyped ? typed : formatted;
  const doubts = (isUnreadable && notation.doubts?.(text)) || [];

  function set(nextText: string | null, next: number | null): void {
    setTyped(nextText);
    onChange(next);
  }

  return (
    <>
      <TextBox
        {...box}
        value={text}
        onChange={(next) => {
          onText?.(next);
          set(next, read(next));
        }}
        onBlur={() => {
          if (!isUnreadable) setTyped(null);
          onBlur?.();
        }}
        html={{
          inputMode: notation.inputMode,
          style: { textAlign: 'right', fontVariantNumeric: 'tabular-nums' },
          onFocus: (event) => event.target.select(),
          onKeyDownCapture: () => undoIfScanned(() => set(typed, value)),
          // MUI calls this before its own handler, which then reads the tidied text.
          onChange(event) {
            setInput(event.target);
            notation.tidy?.(event, text);
          },
        }}
      />
      {input && doubts.length > 0 && (
        <QuantityQuestion
          key={text}
          {...{ input, unit }}
          meanings={doubts}
          onAnswer={(meant) => set(null, meant)}
        />
      )}
    </>
  );
}

/** Groups thousands as digits are typed. Once the user types a separator, the text is left as theirs. */
function regroup({ target: input, nativeEvent }: ChangeEvent<HTMLInputElement>, before: string): void {
  const { data, inputType = '', isComposing } = nativeEvent as Partial<InputEvent>;
  const wasGrouped = before === '' || before === formatMoney(parseMoney(before) ?? 0);
  const isDigitEdit = inputType.startsWith('delete') || /^\d$/.test(data ?? '');
  // Rewriting a word that is being composed makes the input method type it again.
  if (isComposing || !wasGrouped || !isDigitEdit || !/^-?[1-9][\d,]*$/.test(input.value)) return;
  const amount = parseMoney(input.value.replaceAll(',', ''));
  if (amount === null) return;

  const fromEnd = input.value.length - (input.selectionStart ?? 0);
  input.value = formatMoney(amount);
  const caret = Math.max(input.value.length - fromEnd, 0);
  input.setSelectionRange(caret, caret);
}

export const MONEY: Notation = {
  parse: parseMoney,
  format: formatMoney,
  inputMode: 'numeric',
  tidy: regroup,
};
const PERCENT: Notation = {
  parse: (text) => parseQuantity(text.replace(/%\s*$/, '')),
  format: String,
  inputMode: 'decimal',
};

function quantityIn(unit: string | undefined): Notation {
  return {
    parse(text) {
      const { meanings, isSure } = readQuantity(text, unit);
      return isSure ? (meanings[0] ?? null) : null;
    },
    doubts: (text) => readQuantity(text, unit).meanings,
    // Never grouped, or editing it would raise the very doubt.
    format: String,
    inputMode: 'decimal',
  };
}

export function MoneyBox(props: NumberBoxProps): ReactNode {
  return <NumberBox {...props} notation={MONEY} />;
}

export function PercentBox(props: NumberBoxProps): ReactNode {
  return <NumberBox {...props} notation={PERCENT} />;
}

/** A quantity or a factor, of up to three decimals. While its text is in doubt it asks, and holds NaN. */
export function QuantityBox(props: NumberBoxProps): ReactNode {
  return <NumberBox {...props} notation={quantityIn(props.unit)} />;
}

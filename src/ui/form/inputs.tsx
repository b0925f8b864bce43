import type { ReactNode } from 'react';
import { LIMITS } from '../../../domain/limits';
import { CheckBox } from '../inputs/CheckBox';
import { MoneyBox, QuantityBox, type NumberBoxProps } from '../inputs/NumberBox';
import { SelectBox, type SelectBoxProps } from '../inputs/SelectBox';
import { TextBox, type TextBoxProps } from '../inputs/TextBox';
import type { ControlProps } from '../inputs/types';
import { useField, type Bound } from './useField';

export function TextInput(props: Bound<TextBoxProps>): ReactNode {
  return (
    <TextBox
      {...useField<string, typeof props>({
        maxLength: props.multiline ? LIMITS.note : LIMITS.name,
        ...props,
      })}
    />
  );
}

export function MoneyInput(props: Bound<NumberBoxProps>): ReactNode {
  return <MoneyBox {...useField<number | null, typeof props>({ min: 0, max: LIMITS.money - 1, ...props })} />;
}

export function QuantityInput(props: Bound<NumberBoxProps>): ReactNode {
  return (
    <QuantityBox {...useField<number | null, typeof props>({ min: 0, max: LIMITS.quantity, ...props })} />
  );
}

export function SelectInput(props: Bound<SelectBoxProps>): ReactNode {
  return <SelectBox {...useField<SelectBoxProps['value'], typeof props>(props, true)} />;
}

export function CheckInput(props: Bound<ControlProps<boolean | null>>): ReactNode {
  return <CheckBox {...useField<boolean | null>(props)} />;
}

const isEmail = (text: string): boolean => /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text);

export function EmailInput(props: Bound<TextBoxProps>): ReactNode {
  return <TextInput type="email" format={isEmail} formatMessage="validation.email" {...props} />;
}

import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { hasWrongCheckDigit, isTaxCode } from '../../../domain/tax-code';
import type { TextBoxProps } from '../inputs/TextBox';
import { TextInput } from './inputs';
import type { Bound } from './useField';

/** A wrong check digit is a warning, and does not stop the save. */
export function TaxCodeInput(props: Bound<TextBoxProps>): ReactNode {
  const translate = useTranslate();
  const code: unknown = useWatch({ name: props.name });
  const warning = hasWrongCheckDigit(String(code).trim()) && translate('validation.tax_check_digit');
  return (
    <TextInput
      format={isTaxCode}
      formatMessage="validation.tax_code"
      {...props}
      helperText={warning || props.helperText}
    />
  );
}

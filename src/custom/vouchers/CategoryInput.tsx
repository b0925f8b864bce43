import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { LIMITS } from '../../../domain/limits';
import { uniqueKey } from '../../../domain/text';
import { useApiQuery } from '../../providers/useApi';
import { useField } from '../../ui/form/useField';
import { frameProps } from '../../ui/inputs/TextBox';
import type { VoucherValues } from './voucherForm';

/** One of the store's categories, or a new name that joins them. It says what that does to profit. */
export function CategoryInput({ readOnly }: { readOnly: boolean }): ReactNode {
  const translate = useTranslate();
  const store_id = useWatch<VoucherValues, 'store_id'>({ name: 'store_id' });
  const categories = useApiQuery('/voucher-categories/all', { query: { store_id } }).data?.data;
  const { value, onChange, onBlur, label, inputRef, error } = useField<string>(
    { name: 'category', required: true, maxLength: LIMITS.name },
    true,
  );

  function hint(): string {
    if (!value.trim() || !categories) return 'choose';
    const known = categories.find(({ name }) => uniqueKey(name) === uniqueKey(value.trim()));
    if (!known) return 'is_new';
    return known.counts_in_profit ? 'in_profit' : 'outside_profit';
  }

  return (
    <Autocomplete
      {...{ readOnly, onBlur, value }}
      freeSolo
      openOnFocus
      forcePopupIcon
      disableClearable
      size="small"
      options={categories?.map(({ name }) => name) ?? []}
      inputValue={value}
      onInputChange={(_, text) => onChange(text)}
      openText={translate('actions.open')}
      closeText={translate('actions.close')}
      renderInput={(input) => (
        <TextField
          {...input}
          {...{ label, inputRef }}
          {...frameProps({ error, helperText: translate(`vouchers.category.${hint()}`) })}
          required
        />
      )}
    />
  );
}

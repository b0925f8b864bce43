import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import type { User } from '../../../providers/session';
import type { CustomInputProps } from '../../../schema/fields';
import { useField } from '../../../ui/form/useField';
import { frameProps } from '../../../ui/inputs/TextBox';
import { useAutocompleteTexts } from '../../../ui/inputs/useAutocompleteTexts';

interface StoresInputProps extends CustomInputProps {
  stores: User['stores'];
  isDisabled?: (store: User['stores'][number]) => boolean;
  label?: string;
  helperText?: string;
  required?: boolean;
}

/** Chooses several stores, as their ids. */
export function StoresInput({ stores, isDisabled, ...props }: StoresInputProps): ReactNode {
  const texts = useAutocompleteTexts();
  const field = useField<number[] | null>(props, true);
  return (
    <Autocomplete
      {...texts}
      multiple
      size="small"
      readOnly={field.readOnly}
      options={stores}
      getOptionDisabled={isDisabled}
      value={stores.filter(({ id }) => field.value?.includes(id))}
      onChange={(_, chosen) =>
        field.onChange(props.required && chosen.length === 0 ? null : chosen.map(({ id }) => id))
      }
      getOptionKey={(store) => store.id}
      getOptionLabel={(store) => store.name}
      renderInput={(input) => (
        <TextField
          {...input}
          label={field.label}
          required={props.required}
          inputRef={field.inputRef}
          {...frameProps(field)}
        />
      )}
    />
  );
}

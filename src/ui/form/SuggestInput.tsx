import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../domain/limits';
import { frameProps } from '../inputs/TextBox';
import type { ControlProps } from '../inputs/types';
import { useAutocompleteTexts } from '../inputs/useAutocompleteTexts';
import { useField, type Bound } from './useField';

interface SuggestInputProps extends Bound<ControlProps<string>> {
  suggestions: { name: string }[] | undefined;
}

/** A name, typed freely or taken from those that the store already uses. */
export function SuggestInput({ suggestions = [], ...props }: SuggestInputProps): ReactNode {
  const texts = useAutocompleteTexts();
  const field = useField<string | null>({ maxLength: LIMITS.name, ...props }, true);
  const { onChange, onBlur, readOnly, label, required, autoFocus, inputRef } = field;
  const value = field.value ?? '';
  return (
    <Autocomplete
      {...texts}
      {...{ readOnly, onBlur, value }}
      freeSolo
      openOnFocus
      forcePopupIcon
      disableClearable
      size="small"
      options={suggestions.map(({ name }) => name)}
      inputValue={value}
      onInputChange={(_, text) => text !== value && onChange(text)}
      renderInput={(input) => (
        <TextField {...input} {...{ label, required, autoFocus, inputRef }} {...frameProps(field)} />
      )}
    />
  );
}

import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useAccess } from '../../../providers/access';
import type { CustomInputProps } from '../../../schema/fields';
import { useField } from '../../../ui/form/useField';
import { frameProps } from '../../../ui/inputs/TextBox';
import { useAutocompleteTexts } from '../../../ui/inputs/useAutocompleteTexts';

/** The stores that an account works in besides its home store. */
export function ExtraStoresInput({ name, readOnly }: CustomInputProps): ReactNode {
  const texts = useAutocompleteTexts();
  const homeId: unknown = useWatch({ name: 'store_id' });
  const { user, isAdmin } = useAccess();
  const others = user.stores.filter(({ id }) => id !== homeId);
  const home = user.stores.find(({ id }) => id === homeId);
  const field = useField<number[] | null>({ name, readOnly });
  return (
    <Autocomplete
      {...texts}
      multiple
      size="small"
      readOnly={field.readOnly}
      options={others}
      getOptionDisabled={(store) => !isAdmin && store.business_id !== home?.business_id}
      value={others.filter(({ id }) => field.value?.includes(id))}
      onChange={(_, stores) => field.onChange(stores.map(({ id }) => id))}
      getOptionKey={(store) => store.id}
      getOptionLabel={(store) => store.name}
      renderInput={(input) => (
        <TextField {...input} label={field.label} inputRef={field.inputRef} {...frameProps(field)} />
      )}
    />
  );
}

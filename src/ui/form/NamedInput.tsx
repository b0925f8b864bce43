import { Autocomplete, TextField } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { Permission } from '../../../domain/permissions';
import { foldText, uniqueKey } from '../../../domain/text';
import { useAccess } from '../../providers/access';
import { api } from '../../providers/api';
import { errorMessage } from '../../providers/apiError';
import { useApiQuery, useToast } from '../../providers/useApi';
import { frameProps } from '../inputs/TextBox';
import type { ControlProps } from '../inputs/types';
import { useField, type Bound } from './useField';

/** The lists whose entries need only a name, and who may add to each. */
const ADDING = {
  '/brands': 'product-create',
  '/categories': 'product-create',
  '/units': 'product-create',
  '/group-supplier': 'supplier-create',
  '/voucher-categories': 'abilities-create',
} satisfies Record<string, Permission>;

export type NamedSource = keyof typeof ADDING;

/** Without an id it is a typed name that the list does not have yet. */
interface Entry {
  id?: number;
  name: string;
}

/** Holds the id of an entry in one of the store's lists. A new name can be added on the spot. */
export function NamedInput({
  source,
  ...props
}: Bound<ControlProps<number | null>> & { source: NamedSource }): ReactNode {
  const translate = useTranslate();
  const { user, can } = useAccess();
  const field = useField<number | null>(props, true);
  const { value, onChange, readOnly, onBlur, label, name, required, inputRef } = field;
  const store_id: number = useWatch({ name: 'store_id' }) ?? user.store_id;
  const list = useApiQuery(`${source}/all`, { query: { store_id } });
  const entries: Entry[] = list.data?.data ?? [];
  const add = useMutation({
    async mutationFn(typed: string) {
      const { data } = await api.post(source, { body: { store_id, name: typed } });
      onChange(data.id);
      await list.refetch();
    },
    onError: useToast().failure,
  });

  function matching(typed: string): Entry[] {
    const isNew = typed !== '' && !entries.some((entry) => uniqueKey(entry.name) === uniqueKey(typed));
    const found = entries.filter((entry) => foldText(entry.name).includes(foldText(typed)));
    return isNew && can(ADDING[source]) ? [...found, { name: typed }] : found;
  }

  return (
    <Autocomplete<Entry>
      {...{ readOnly, onBlur }}
      fullWidth
      autoHighlight
      size="small"
      options={entries}
      value={entries.find(({ id }) => id === value) ?? null}
      loading={list.isPending}
      filterOptions={(_, { inputValue }) => matching(inputValue.trim())}
      getOptionKey={(entry) => entry.id ?? 'new'}
      getOptionLabel={(entry) => entry.name}
      onChange={(_, entry) => (entry && !entry.id ? add.mutate(entry.name) : onChange(entry?.id ?? null))}
      loadingText={translate('messages.loading')}
      noOptionsText={
        list.error
          ? errorMessage(list.error)
          : translate(can(ADDING[source]) ? 'named.type_to_add' : 'messages.no_data')
      }
      clearText={translate('actions.clear')}
      openText={translate('actions.open')}
      closeText={translate('actions.close')}
      renderOption={({ key, ...item }, entry) => (
        <li key={key} {...item}>
          {entry.id ? entry.name : translate('named.add', { name: entry.name })}
        </li>
      )}
      renderInput={(input) => (
        <TextField {...input} {...{ label, name, required, inputRef }} {...frameProps(field)} />
      )}
    />
  );
}

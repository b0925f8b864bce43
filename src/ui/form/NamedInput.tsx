import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Permission } from '../../../domain/permissions';
import { useAccess } from '../../providers/access';
import { dataProvider } from '../../providers/dataProvider';
import { queryClient } from '../../providers/queryClient';
import { useToast } from '../../providers/useApi';
import { NamedBox, type NamedSource } from '../inputs/NamedBox';
import type { ControlProps } from '../inputs/types';
import { useField, type Bound } from './useField';

/** The lists whose entries need only a name, and who may add to each. */
const ADDING: Partial<Record<NamedSource, Permission>> = {
  '/brands': 'product-create',
  '/categories': 'product-create',
  '/units': 'product-create',
  '/containers': 'product-create',
  '/group-supplier': 'supplier-create',
  '/voucher-categories': 'abilities-create',
};

interface NamedInputProps extends Bound<ControlProps<number | null>> {
  source: NamedSource;
  /** The field that holds the entry above this one. */
  under?: string;
}

/** Holds the id of an entry in one of the store's lists. A new name can be added on the spot. */
export function NamedInput({ source, under, ...props }: NamedInputProps): ReactNode {
  const { user, can } = useAccess();
  const { watch } = useFormContext();
  const field = useField<number | null>(props, true);
  const { onChange } = field;
  const store_id: number = useWatch({ name: 'store_id' }) ?? user.store_id;
  const above: number | null = useWatch({ name: under ?? props.name });
  const parent_id = under === undefined ? undefined : (above ?? 0);
  const permission = ADDING[source];
  const add = useMutation({
    async mutationFn(name: string) {
      const body = { store_id, name, parent_id };
      const { data } = await dataProvider.act(source, { body });
      onChange(data.id);
      await queryClient.invalidateQueries({ queryKey: [`${source}/all`] });
    },
    onError: useToast().failure,
  });

  // An entry belongs to its store and its parent, so choosing another of either drops it.
  useEffect(
    () =>
      watch((_, { name, type }) => {
        if (type === 'change' && (name === 'store_id' || name === under)) onChange(null);
      }).unsubscribe,
    [watch, under, onChange],
  );

  return (
    <NamedBox
      {...field}
      source={source}
      storeId={store_id}
      parentId={parent_id}
      readOnly={field.readOnly || parent_id === 0}
      onAdd={permission && can(permission) ? add.mutate : undefined}
    />
  );
}

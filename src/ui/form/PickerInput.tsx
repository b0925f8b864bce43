import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useAccess } from '../../providers/access';
import { PickerBox, type PickerBoxProps, type PickerSource } from '../inputs/PickerBox';
import { useFilteredStore, useListedStore } from '../shownStore';
import { useField, type Bound } from './useField';

/** Holds a record's id. It offers the records of the form's `store_id`, or else of the listed store. */
export function PickerInput<Source extends PickerSource>(props: Bound<PickerBoxProps<Source>>): ReactNode {
  const listedStore = useListedStore();
  const storeId: unknown = useWatch({ name: 'store_id' });
  const isStorePicker = props.source === '/common/get-store-options';
  const query = { store_id: isStorePicker ? undefined : (storeId ?? listedStore), ...props.query };
  return <PickerBox<Source> {...useField<number | null, typeof props>(props, true)} query={query} />;
}

/** Whether a dialog must ask for its store: all stores are shown, or a restored draft is of another than the chosen one. */
export function useAsksStore(): boolean {
  const { user } = useAccess();
  const chosen = useFilteredStore();
  const storeId: unknown = useWatch({ name: 'store_id' });
  return user.stores.length > 1 && (chosen === undefined || chosen.id !== storeId);
}

/** The `store_id` of a new record in a dialog, where the header does not settle it. A page has `usePageStore`. */
export function StoreInput({ readOnly }: { readOnly?: boolean }): ReactNode {
  return (
    useAsksStore() && (
      <PickerInput name="store_id" source="/common/get-store-options" required readOnly={readOnly} />
    )
  );
}

import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useAccess } from '../../providers/access';
import { PickerBox, type PickerBoxProps, type PickerSource } from '../inputs/PickerBox';
import { useField, type Bound } from './useField';

/** Holds a record's id. It offers the records of the form's `store_id`, or else of the home store. */
export function PickerInput<Source extends PickerSource>(props: Bound<PickerBoxProps<Source>>): ReactNode {
  const { user } = useAccess();
  const storeId: unknown = useWatch({ name: 'store_id' });
  const isStorePicker = props.source === '/common/get-store-options';
  const query = { store_id: isStorePicker ? undefined : (storeId ?? user.store_id), ...props.query };
  return <PickerBox<Source> {...useField<number | null, typeof props>(props, true)} query={query} />;
}

/** The `store_id` of a new record. Only a user with several stores sees it. */
export function StoreInput({ readOnly }: { readOnly?: boolean }): ReactNode {
  const { isMultiStore } = useAccess();
  return (
    isMultiStore && (
      <PickerInput name="store_id" source="/common/get-store-options" required readOnly={readOnly} />
    )
  );
}

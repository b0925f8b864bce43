import type { ReactNode } from 'react';
import { useRecordContext, useTranslate } from 'react-admin';
import type { CustomInputProps } from '../../../schema/fields';
import { PickerInput } from '../../../ui/form/PickerInput';

/** Offers the lists of the edited store's business, which need not be that of the store in the header. */
export function StoreListInput({ name }: CustomInputProps): ReactNode {
  return (
    <PickerInput
      name={name}
      source="/common/get-price-list-options"
      query={{ store_id: useRecordContext()?.id }}
      helperText={useTranslate()('resources.stores.price_list_hint')}
    />
  );
}

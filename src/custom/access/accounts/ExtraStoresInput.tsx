import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useAccess } from '../../../providers/access';
import type { CustomInputProps } from '../../../schema/fields';
import { StoresInput } from './StoresInput';

/** The stores that an account works in besides its home store. */
export function ExtraStoresInput({ name, readOnly }: CustomInputProps): ReactNode {
  const homeId: unknown = useWatch({ name: 'store_id' });
  const { user, isAdmin } = useAccess();
  const home = user.stores.find(({ id }) => id === homeId);
  return (
    <StoresInput
      {...{ name, readOnly }}
      stores={user.stores.filter(({ id }) => id !== homeId)}
      isDisabled={(store) => !isAdmin && store.business_id !== home?.business_id}
    />
  );
}

import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useAccess } from '../../providers/access';
import type { Schemas } from '../../providers/apiTypes';

/** Two stores may each owe a supplier of the same name, so a user of several sees the store too. */
export function PartyName({ party }: { party: Schemas['DebtRow'] }): ReactNode {
  const { user, isMultiStore } = useAccess();
  return (
    <>
      {party.name}
      {isMultiStore && (
        <Typography variant="caption" color="textSecondary" sx={{ display: 'block' }}>
          {user.stores.find(({ id }) => id === party.store_id)?.name}
        </Typography>
      )}
    </>
  );
}

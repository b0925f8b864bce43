import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { businessesOf, useAccess } from '../../../providers/access';

function BusinessLink({ storeId }: { storeId: number }): ReactNode {
  const [business] = businessesOf(useAccess().user, storeId);
  return (
    <Link
      component={RouterLink}
      to={`/settings/business?store_id=${storeId}`}
      onClick={(event) => event.stopPropagation()}
    >
      {business?.name}
    </Link>
  );
}

/** A store's business, leading to its settings. */
export function businessOf({ id }: { id: number }): ReactNode {
  return <BusinessLink storeId={id} />;
}

import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useAccess } from '../../providers/access';
import { pathIfOpen, type RecordField } from '../../records';

/** A name that leads to its agent, supplier or product, where the user may open that. */
export function RecordLink({ field, id, name }: { field: RecordField; id: number; name: string }): ReactNode {
  const to = pathIfOpen(useAccess(), field, id);
  if (!to) return name;
  return (
    <Link component={RouterLink} to={to}>
      {name}
    </Link>
  );
}

import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useAccess } from '../../providers/access';
import { documentPath } from './documentPath';

/** A document's code, which leads to its page where the user has one. */
export function DocumentLink({ kind, id, code }: { kind: string; id: number; code: string }): ReactNode {
  const path = documentPath(kind, id, useAccess().isSalesStaff);
  if (!path) return code;
  return (
    <Link component={RouterLink} to={path}>
      {code}
    </Link>
  );
}

import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useAccess } from '../../providers/access';
import { documentPath } from './documentPath';

interface DocumentLinkProps {
  kind: string;
  id: number;
  code: string;
  /** Among other words, colour alone would not tell a link. */
  inText?: boolean;
}

/** A document's code, which leads to its page where the user has one. */
export function DocumentLink({ kind, id, code, inText }: DocumentLinkProps): ReactNode {
  const path = documentPath(kind, id, useAccess().isSalesStaff);
  if (!path) return code;
  return (
    <Link component={RouterLink} to={path} underline={inText ? 'always' : 'hover'}>
      {code}
    </Link>
  );
}

import { Alert, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { formatInstant } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';

const SEVERITIES = {
  operator: 'info',
  none: 'warning',
  old: 'warning',
  unplugged: 'warning',
  failing: 'error',
  first_failing: 'error',
} as const;

/** Owners see it too, since the data is theirs, but only the Super Admin can act. */
export function BackupNotice(): ReactNode {
  const translate = useTranslate();
  const { isOwner, isAdmin } = useAccess();
  const reply = useApiQuery('/backups/state', { enabled: isOwner, isShared: true }).data?.data;
  if (!reply || reply.state === 'good') return null;
  const { state, copied_at } = reply;
  const action = isAdmin ? (
    <Link component={RouterLink} to="/backups" color="inherit" underline="always">
      {translate(state === 'none' ? 'backups.choose' : 'backups.see')}
    </Link>
  ) : (
    translate('backups.tell_admin')
  );
  return (
    <Alert
      severity={SEVERITIES[state]}
      role="note"
      sx={{
        py: 0,
        px: 1.25,
        maxWidth: 800,
        fontSize: '0.8125rem',
        alignItems: 'center',
        '& .MuiAlert-icon': { fontSize: 18, mr: 1, py: 0 },
        '& .MuiAlert-message': { py: 0.625 },
      }}
    >
      {translate(`backups.states.${state}`)}{' '}
      {copied_at && `${translate('backups.copied', { time: formatInstant(copied_at) })} `}
      {state !== 'operator' && action}
    </Alert>
  );
}

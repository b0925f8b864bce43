import LockOutlined from '@mui/icons-material/LockOutlined';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay, today, type Day } from '../../../domain/dates';
import { useAccess } from '../../providers/access';
import { api } from '../../providers/api';
import { toFormData } from '../../providers/http';
import type { User } from '../../providers/session';
import { ConfirmButton } from '../../ui/ConfirmButton';

function LockButton({ store, until }: { store: User['store']; until: Day }): ReactNode {
  const translate = useTranslate();
  const date = formatDay(until);
  return (
    <ConfirmButton
      label={translate('month_end.lock.button', { date })}
      icon={<LockOutlined />}
      message={translate('month_end.lock.question', { date, store: store.name })}
      confirmLabel={translate('month_end.lock.confirm')}
      write={() =>
        api.put('/stores/{id}', { path: { id: store.id }, body: toFormData({ books_locked_until: until }) })
      }
    />
  );
}

/** Offers the lock only for a period that has ended: locking today would stop the day's sales. */
export function LockBooks({
  store,
  until,
}: {
  store: User['store'] | undefined;
  until: Day | undefined;
}): ReactNode {
  const translate = useTranslate();
  const mayLock = useAccess().can('store-update');
  const lockedUntil = store?.books_locked_until ?? '';
  const hasEnded = until !== undefined && until < today();
  const state = lockedUntil
    ? translate('month_end.lock.locked', { date: formatDay(lockedUntil) })
    : translate('month_end.lock.open');
  if (!store && !mayLock) return null;

  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1.5,
        mt: 1.5,
        pt: 2,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 200px' }}>
        {store ? state : translate('month_end.lock.choose_store')}
        {store && mayLock && !hasEnded && ` ${translate('month_end.lock.not_ended')}`}
      </Typography>
      {store && mayLock && hasEnded && until > lockedUntil && <LockButton store={store} until={until} />}
    </Box>
  );
}

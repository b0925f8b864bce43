import LockOutlined from '@mui/icons-material/LockOutlined';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay, today, type Day } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import type { User } from '../../../providers/session';
import { ConfirmButton } from '../../../ui/ConfirmButton';

function LockButton({ store, until }: { store: User['store']; until: Day }): ReactNode {
  const translate = useTranslate();
  const date = formatDay(until);
  return (
    <ConfirmButton
      label={translate('month_end.lock.button', { date })}
      icon={<LockOutlined />}
      message={translate('month_end.lock.question', { date, store: store.name })}
      confirmLabel={translate('month_end.lock.confirm')}
      write={() => dataProvider.act('/month-end/lock', { body: { store_id: store.id, date: until } })}
    />
  );
}

/** Past this many, a store is chosen with the page's filter. */
const MOST_LISTED = 5;

/** Offers the lock only for a period that has ended: locking today would stop the day's sales. */
export function LockBooks({ stores, until }: { stores: User['stores']; until: Day | undefined }): ReactNode {
  const translate = useTranslate();
  const mayLock = useAccess().can('locking-update');
  const hasEnded = until !== undefined && until < today();
  const listed = stores.length > MOST_LISTED ? [] : stores;
  const hint = listed.length === 0 ? 'choose_store' : !hasEnded && 'not_ended';
  if (listed.length === 0 && !mayLock) return null;

  return (
    <Stack spacing={1.5} sx={{ mt: 1.5, pt: 2, borderTop: 1, borderColor: 'divider' }}>
      {listed.map((store) => (
        <Box
          key={store.id}
          role="group"
          aria-label={store.name}
          sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}
        >
          <Box sx={{ flex: '1 1 200px', overflowWrap: 'anywhere' }}>
            {listed.length > 1 && <Typography variant="body2">{store.name}</Typography>}
            <Typography variant="body2" color="textSecondary">
              {store.books_locked_until
                ? translate('month_end.lock.locked', { date: formatDay(store.books_locked_until) })
                : translate('month_end.lock.open')}
            </Typography>
          </Box>
          {mayLock && hasEnded && until > (store.books_locked_until ?? '') && (
            <LockButton store={store} until={until} />
          )}
        </Box>
      ))}
      {mayLock && hint && (
        <Typography variant="body2" color="textSecondary">
          {translate(`month_end.lock.${hint}`)}
        </Typography>
      )}
    </Stack>
  );
}

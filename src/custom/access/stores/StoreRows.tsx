import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay, formatInstant } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import type { User } from '../../../providers/session';
import { EditRecordDialog } from '../../../schema/form/RecordDialog';
import { Thumbnail } from '../../../ui/Thumbnail';
import { ExportStoreButton } from './ExportStoreButton';

const WIDE_ON_PHONE = { flexGrow: { xs: 1, sm: 0 } };

/** A few stores, each with its export and its form. */
export function StoreRows({ stores }: { stores: User['stores'] }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const [editedId, setEditedId] = useState<number | null>(null);
  return (
    <>
      <Stack spacing={2}>
        {stores.map(({ id, name, logo, created_at, expired_at }) => (
          <Box
            key={id}
            role="group"
            aria-label={name}
            sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}
          >
            <Thumbnail source={logo} size={44} />
            <Box sx={{ flex: '1 1 200px', minWidth: 0, overflowWrap: 'anywhere' }}>
              <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
              <Typography variant="body2" color="textSecondary">
                {translate('my_account.registered', { date: formatInstant(created_at) })}
                {expired_at && ` · ${translate('my_account.expires', { date: formatDay(expired_at) })}`}
              </Typography>
            </Box>
            <ExportStoreButton storeId={id} sx={WIDE_ON_PHONE} />
            {can('store-update') && (
              <Button variant="outlined" sx={WIDE_ON_PHONE} onClick={() => setEditedId(id)}>
                {translate('my_account.set_up_store')}
              </Button>
            )}
          </Box>
        ))}
      </Stack>
      {editedId !== null && (
        <EditRecordDialog resource="stores" id={editedId} onClose={() => setEditedId(null)} />
      )}
    </>
  );
}

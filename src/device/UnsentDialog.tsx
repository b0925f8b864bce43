import { Alert, Box, Button, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { formatInstant } from '../../domain/dates';
import { formatMoney } from '../../domain/money';
import { useAccess } from '../providers/access';
import { useObserved } from '../providers/observable';
import { ConfirmButton } from '../ui/ConfirmButton';
import { Modal } from '../ui/Modal';
import type { Unsent } from './database';
import { ROAD_ORDER_PATH } from './drafts';
import { discard, isCompleted, isKeeping } from './queue';
import { sendAgain, sendUnsent } from './sender';
import { useUnsent } from './useUnsent';

function UnsentRow({ entry, onLeave }: { entry: Unsent; onLeave: () => void }): ReactNode {
  const translate = useTranslate();
  const { isOwner } = useAccess();
  const { client_id, store_id, kind, customer, queued_at, total, problem, state } = entry;
  // Money was taken for a completed sale, so only an owner may give it up.
  const canDiscard = kind === 'draft' || !isCompleted(entry) || isOwner;
  return (
    <Box component="li" sx={{ py: 1, borderBottom: 1, borderColor: 'divider' }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2, fontWeight: 600 }}>
        <span>{[translate(`device.kinds.${kind}`), customer].filter(Boolean).join(' · ')}</span>
        <span>{formatMoney(total)}</span>
      </Box>
      <Typography variant="body2" color="textSecondary">
        {formatInstant(new Date(queued_at))}
      </Typography>
      {problem && (
        <Typography variant="body2" color="error" sx={{ whiteSpace: 'pre-line' }}>
          {problem}
        </Typography>
      )}
      {state === 'refused' && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 0.5 }}>
          <Button onClick={() => void sendAgain(client_id)}>{translate('actions.retry')}</Button>
          {kind === 'draft' && (
            <Button
              component={Link}
              to={`${ROAD_ORDER_PATH}?store_id=${store_id}&mend=${client_id}`}
              onClick={onLeave}
            >
              {translate('actions.edit')}
            </Button>
          )}
          {canDiscard && (
            <ConfirmButton
              danger
              label={translate('device.discard')}
              message={translate('device.discard_question')}
              write={() => discard(client_id)}
            />
          )}
        </Box>
      )}
    </Box>
  );
}

export function UnsentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const { own, count } = useUnsent();
  const keeping = useObserved(isKeeping);
  const [isSending, setSending] = useState(false);

  function sendNow(): void {
    setSending(true);
    void sendUnsent().then(() => setSending(false));
  }

  return (
    <Modal title={translate('device.title')} onClose={onClose}>
      <DialogContent tabIndex={0}>
        <Stack spacing={1.5}>
          {!keeping && <Alert severity="error">{translate('device.no_storage_hint')}</Alert>}
          <Typography color="textSecondary">
            {translate(count > 0 ? 'device.hint' : 'device.all_sent')}
          </Typography>
          {own.length > 0 && (
            <Box component="ul" sx={{ listStyle: 'none', p: 0 }}>
              {own.map((entry) => (
                <UnsentRow key={entry.client_id} entry={entry} onLeave={onClose} />
              ))}
            </Box>
          )}
          {count > own.length && (
            <Alert severity="info">{translate('device.of_others', { total: count - own.length })}</Alert>
          )}
        </Stack>
      </DialogContent>
      {own.some(({ state }) => state === 'waiting') && (
        <DialogActions>
          <Button variant="contained" loading={isSending} onClick={sendNow}>
            {translate('device.send_now')}
          </Button>
        </DialogActions>
      )}
    </Modal>
  );
}

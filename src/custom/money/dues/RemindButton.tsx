import NotificationsActiveOutlined from '@mui/icons-material/NotificationsActiveOutlined';
import { Alert, Box, Button, DialogActions, DialogContent, TextField } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { useNotify, useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { saveFile } from '../../../providers/files';
import { useApiQuery } from '../../../providers/useApi';
import { Halves } from '../../../ui/Columns';
import { DialogButton } from '../../../ui/DialogButton';
import { CheckBox } from '../../../ui/inputs/CheckBox';
import { Modal } from '../../../ui/Modal';
import { EmptyState, Loaded } from '../../../ui/states';

type Agent = Schemas['Named'];

function pictureOf(dataUrl: string): Blob {
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (char) => char.charCodeAt(0));
  return new Blob([bytes], { type: 'image/png' });
}

function ReminderDialog({ agent, onClose }: { agent: Agent; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const notify = useNotify();
  const [asksAll, setAsksAll] = useState(false);
  const message = useRef<HTMLTextAreaElement>(null);
  const query = useApiQuery('/agency/{id}/reminder', {
    path: { id: agent.id },
    query: { all: asksAll ? 1 : 0 },
    keepPrevious: true,
  });
  const reminder = query.data?.data;
  const tell = (isCopied: boolean): void =>
    isCopied
      ? notify('reminder.copied', { type: 'success' })
      : notify('reminder.not_copied', { type: 'warning' });

  // A shop's PC is often reached over plain HTTP, where browsers offer no other way to copy.
  function copyText(): void {
    message.current?.select();
    tell(document.execCommand('copy'));
  }

  function copyPicture(image: string): void {
    navigator.clipboard.write([new ClipboardItem({ 'image/png': pictureOf(image) })]).then(
      () => tell(true),
      () => tell(false),
    );
  }

  const shown = ({ debt, overdue, text, image, has_qr }: Schemas['Reminder']): ReactNode => (
    <Halves gap={2.5}>
      <Box sx={{ display: 'grid', gap: 2.5 }}>
        {!has_qr && (
          <Alert severity="info" role="note">
            {translate('payment.qr.no_bank')}
          </Alert>
        )}
        {overdue > 0 && overdue < debt && (
          <CheckBox
            label={translate('reminder.ask_all', { amount: formatMoney(debt) })}
            value={asksAll}
            onChange={(isTicked) => setAsksAll(Boolean(isTicked))}
          />
        )}
        <TextField
          key={text}
          label={translate('reminder.message')}
          defaultValue={text}
          inputRef={message}
          multiline
          maxRows={18}
          fullWidth
        />
      </Box>
      <Box
        component="img"
        src={image}
        alt={translate('reminder.picture')}
        sx={{ width: '100%', border: 1, borderColor: 'divider', borderRadius: 1 }}
      />
    </Halves>
  );

  return (
    <Modal title={translate('reminder.title', { name: agent.name })} size="large" onClose={onClose}>
      <DialogContent dividers tabIndex={0}>
        <Loaded query={query}>
          {({ data }) => (data ? shown(data) : <EmptyState title={translate('reminder.none')} />)}
        </Loaded>
      </DialogContent>
      {reminder && (
        <DialogActions sx={{ flexWrap: 'wrap' }}>
          <Button
            disabled={query.isPlaceholderData}
            onClick={() => saveFile(pictureOf(reminder.image), `nhac-no-${agent.id}.png`)}
          >
            {translate('reminder.save_picture')}
          </Button>
          {window.isSecureContext && (
            <Button
              variant="outlined"
              disabled={query.isPlaceholderData}
              onClick={() => copyPicture(reminder.image)}
            >
              {translate('reminder.copy_picture')}
            </Button>
          )}
          <Button variant="contained" disabled={query.isPlaceholderData} onClick={copyText}>
            {translate('reminder.copy_text')}
          </Button>
        </DialogActions>
      )}
    </Modal>
  );
}

/** Makes a reminder to pay, to be pasted into a chat. */
export function RemindButton({ agent, compact }: { agent: Agent; compact?: boolean }): ReactNode {
  const translate = useTranslate();
  const { can, has } = useAccess();
  if (!can('debt-list') || !has('due_dates')) return null;
  return (
    <DialogButton label={translate('reminder.open')} icon={<NotificationsActiveOutlined />} compact={compact}>
      {(onClose) => <ReminderDialog {...{ agent, onClose }} />}
    </DialogButton>
  );
}

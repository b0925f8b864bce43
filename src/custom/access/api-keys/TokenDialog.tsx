import Check from '@mui/icons-material/Check';
import ContentCopy from '@mui/icons-material/ContentCopy';
import { Alert, Button, DialogActions, DialogContent, Stack, TextField, Typography } from '@mui/material';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Schemas } from '../../../providers/apiTypes';
import type { Row } from '../../../schema/types';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { useLeaveGuard } from '../../../ui/form/leaveGuard';
import { Modal } from '../../../ui/Modal';
import { ApiReferenceButton } from './keyParts';

interface TokenProps {
  token: string;
  isCopied: boolean;
  onCopied: () => void;
}

function Token({ token, isCopied, onCopied }: TokenProps): ReactNode {
  const translate = useTranslate();
  const input = useRef<HTMLTextAreaElement>(null);

  function copy(): void {
    input.current?.focus();
    input.current?.setSelectionRange(0, token.length);
    // A page that came over plain HTTP has no `navigator.clipboard`.
    document.execCommand('copy');
  }

  return (
    <Stack spacing={2.5}>
      <Alert severity="warning">{translate('resources.api_keys.shown_once')}</Alert>
      <TextField
        multiline
        label={translate('fields.api_token')}
        value={token}
        inputRef={input}
        onCopy={onCopied}
        slotProps={{ input: { readOnly: true, sx: { fontFamily: 'monospace', wordBreak: 'break-all' } } }}
      />
      <Button variant="contained" startIcon={isCopied ? <Check /> : <ContentCopy />} onClick={copy}>
        {translate(isCopied ? 'resources.api_keys.copied' : 'resources.api_keys.copy')}
      </Button>
      <Typography variant="body2" color="textSecondary">
        {translate('resources.api_keys.usage')}
      </Typography>
    </Stack>
  );
}

export function TokenDialog({ record, onClose }: { record: Row; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const { name, token } = record as Schemas['NewApiKey'];
  const [isCopied, setCopied] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const isAtRisk = Boolean(token) && !isCopied;
  useLeaveGuard(useMemo(() => ({ isDirty: () => isAtRisk, discard() {} }), [isAtRisk]));
  const close = isAtRisk ? (): void => setAsking(true) : onClose;
  return (
    <Modal title={name} onClose={close}>
      <DialogContent dividers>
        {token ? (
          <Token token={token} isCopied={isCopied} onCopied={() => setCopied(true)} />
        ) : (
          <Alert severity="warning">{translate('resources.api_keys.token_lost')}</Alert>
        )}
      </DialogContent>
      <DialogActions>
        <ApiReferenceButton />
        <Button color="secondary" onClick={close}>
          {translate('actions.close')}
        </Button>
      </DialogActions>
      {isAsking && (
        <ConfirmDialog
          danger
          title={translate('resources.api_keys.uncopied_title')}
          message={translate('resources.api_keys.shown_once')}
          confirmLabel={translate('resources.api_keys.close_anyway')}
          cancelLabel={translate('form.stay')}
          onConfirm={onClose}
          onClose={() => setAsking(false)}
        />
      )}
    </Modal>
  );
}

import Check from '@mui/icons-material/Check';
import ContentCopy from '@mui/icons-material/ContentCopy';
import { Alert, Button, DialogActions, DialogContent, Stack, TextField, Typography } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Schemas } from '../../../providers/apiTypes';
import type { Row } from '../../../schema/types';
import { Modal } from '../../../ui/Modal';
import { ApiReferenceButton } from './keyParts';

function Token({ token }: { token: string }): ReactNode {
  const translate = useTranslate();
  const input = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState(false);

  function copy(): void {
    input.current?.focus();
    input.current?.setSelectionRange(0, token.length);
    // A page that came over plain HTTP has no `navigator.clipboard`.
    setCopied(document.execCommand('copy'));
  }

  return (
    <Stack spacing={2.5}>
      <Alert severity="warning">{translate('resources.api_keys.shown_once')}</Alert>
      <TextField
        multiline
        label={translate('fields.api_token')}
        value={token}
        inputRef={input}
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
  return (
    <Modal title={name} onClose={onClose}>
      <DialogContent dividers>
        {token ? (
          <Token token={token} />
        ) : (
          <Alert severity="warning">{translate('resources.api_keys.token_lost')}</Alert>
        )}
      </DialogContent>
      <DialogActions>
        <ApiReferenceButton />
        <Button color="secondary" onClick={onClose}>
          {translate('actions.close')}
        </Button>
      </DialogActions>
    </Modal>
  );
}

import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { backupFormatOf, formatBytes, SIGNATURE_BYTES, type RestoreConsent } from '../../../domain/backups';
import { LIMITS } from '../../../domain/limits';
import { ApiError, hasStatus } from '../../providers/apiError';
import { dataProvider } from '../../providers/dataProvider';
import { newIdempotencyKey } from '../../providers/drafts';
import { toFormData } from '../../providers/formData';
import { refreshData } from '../../providers/queryClient';
import { EditorForm, FormNotices } from '../../ui/form/EditorForm';
import { PasswordInput } from '../../ui/form/PasswordInput';
import { useEditor } from '../../ui/form/useEditor';

interface Chosen {
  file: File;
  isEncrypted: boolean;
  /** The upload's name, and how far it got. A second try goes on from there. */
  upload: string;
  sent: number;
  /** What the server has asked about. Pressing the button again agrees to it. */
  consents: RestoreConsent[];
}

async function chosenOf(file: File): Promise<Chosen> {
  const head = new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer());
  const isEncrypted = backupFormatOf(head) === 'encrypted';
  return { file, isEncrypted, upload: newIdempotencyKey(), sent: 0, consents: [] };
}

function Progress({ sent, file }: Chosen): ReactNode {
  const translate = useTranslate();
  const percent = Math.floor((100 * sent) / (file.size || 1));
  const label = translate(percent < 100 ? 'setup.uploading' : 'setup.checking', { percent });
  return (
    <div role="status">
      <LinearProgress
        variant={percent < 100 ? 'determinate' : 'indeterminate'}
        value={percent}
        aria-label={label}
        sx={{ mb: 1, height: 6, borderRadius: 3 }}
      />
      <Typography color="textSecondary">{label}</Typography>
    </div>
  );
}

export function RestoreForm({ token, onBack }: { token: string; onBack: () => void }): ReactNode {
  const translate = useTranslate();
  const editor = useEditor({ defaultValues: { passphrase: '' } });
  const input = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<Chosen>();

  const restore = editor.submit(async ({ passphrase }) => {
    if (!chosen) return undefined;
    const { file, upload, consents } = chosen;
    let { sent } = chosen;
    try {
      while (sent < file.size || sent === 0) {
        const part = file.slice(sent, sent + LIMITS.backupPartBytes);
        const body = toFormData({ token, upload, offset: sent, file: part });
        sent = (await dataProvider.act('/setup/upload', { body })).data.bytes;
        setChosen({ ...chosen, sent });
      }
      return await dataProvider.act('/setup/restore', { body: { token, upload, passphrase, consents } });
    } catch (error) {
      const needs = error instanceof ApiError && (error.body as { needs?: RestoreConsent }).needs;
      if (needs) setChosen({ ...chosen, sent, consents: [...consents, needs] });
      else if (hasStatus(error, 409)) setChosen({ ...chosen, sent: 0 });
      // The restore may have been made and its reply lost, and then the page leads on to the sign-in.
      refreshData();
      throw error;
    }
  });

  async function choose(file: File | undefined): Promise<void> {
    if (!file) return;
    setChosen(await chosenOf(file));
    editor.reset();
  }

  const isWarned = Boolean(chosen?.consents.length);
  return (
    <EditorForm editor={editor} onSubmit={restore}>
      <FormNotices editor={editor} />
      <Stack spacing={2}>
        <Box sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: 1.5 }}>
          <Button
            variant={chosen ? 'outlined' : 'contained'}
            startIcon={<UploadFileOutlined />}
            disabled={editor.isSaving}
            onClick={() => input.current?.click()}
          >
            {translate(chosen ? 'import.file.choose_again' : 'import.file.choose')}
          </Button>
          <input
            ref={input}
            type="file"
            hidden
            onChange={({ target }) => {
              void choose(target.files?.[0]);
              target.value = '';
            }}
          />
          <Typography sx={{ flex: '1 1 200px', overflowWrap: 'anywhere' }}>
            {chosen && `${chosen.file.name} · ${formatBytes(chosen.file.size)}`}
          </Typography>
        </Box>
        {chosen?.isEncrypted && (
          <PasswordInput
            name="passphrase"
            required
            autoFocus
            autoComplete="off"
            minLength={1}
            maxLength={LIMITS.passphraseMax}
          />
        )}
        {chosen && editor.isSaving && <Progress {...chosen} />}
        {chosen && (
          <Button
            type="submit"
            variant="contained"
            color={isWarned ? 'warning' : 'primary'}
            size="large"
            loading={editor.isSaving}
          >
            {translate(isWarned ? 'setup.restore_anyway' : 'setup.restore_submit')}
          </Button>
        )}
        <Button color="secondary" disabled={editor.isSaving} onClick={onBack}>
          {translate('actions.back')}
        </Button>
      </Stack>
    </EditorForm>
  );
}

import { Alert, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { LIMITS } from '../../../../domain/limits';
import { dataProvider } from '../../../providers/dataProvider';
import { FormDialog } from '../../../ui/form/FormDialog';
import { PasswordInput } from '../../../ui/form/PasswordInput';
import { useEditor } from '../../../ui/form/useEditor';
import { FieldGrid } from '../../../ui/Section';
import { FolderInput } from './FolderInput';

const LENGTH = { minLength: LIMITS.passphraseMin, maxLength: LIMITS.passphraseMax };

interface SecondCopyDialogProps {
  title: string;
  /** The first time, both are asked for. */
  changes?: 'folder' | 'passphrase';
  folder?: string;
  onClose: () => void;
}

export function SecondCopyDialog({ title, changes, folder = '', onClose }: SecondCopyDialogProps): ReactNode {
  const translate = useTranslate();
  const defaultValues = { second_folder: folder, passphrase: '', repeated: '' };
  // The choice is saved even when its copy fails, so the page tells the outcome.
  const editor = useEditor({ defaultValues, quiet: true });
  const save = editor.submit(
    ({ second_folder, passphrase }) =>
      dataProvider.put('/backups/second', { body: { second_folder, passphrase } }),
    onClose,
  );
  return (
    <FormDialog title={title} editor={editor} onSubmit={save} onClose={onClose}>
      <Stack spacing={2}>
        {changes !== 'passphrase' && <FolderInput name="second_folder" />}
        {changes === 'passphrase' && <Typography>{translate('backups.older_copies')}</Typography>}
        {changes !== 'folder' && (
          <>
            <FieldGrid>
              <PasswordInput name="passphrase" required {...LENGTH} />
              <PasswordInput
                name="repeated"
                label={translate('backups.repeated')}
                required
                {...LENGTH}
                validate={(repeated, { passphrase }) =>
                  repeated === passphrase ? undefined : 'new_password.mismatch'
                }
              />
            </FieldGrid>
            <Alert severity="warning" role="note">
              {translate('backups.no_recovery')}
            </Alert>
          </>
        )}
      </Stack>
    </FormDialog>
  );
}

import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { FormDialog } from '../../../ui/form/FormDialog';
import { NewPasswordInput } from '../../../ui/form/NewPasswordInput';
import { PasswordInput } from '../../../ui/form/PasswordInput';
import { useEditor } from '../../../ui/form/useEditor';

export function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const { isOwner, has } = useAccess();
  const editor = useEditor({ defaultValues: { old_password: '', password: '' } });
  const save = editor.submit((body) => dataProvider.put('/auth/password', { body }), onClose);
  return (
    <FormDialog
      title={translate('my_account.change_password')}
      size="small"
      editor={editor}
      onSubmit={save}
      onClose={onClose}
    >
      <Stack spacing={2}>
        <PasswordInput
          name="old_password"
          label={translate('fields.old_password')}
          autoComplete="current-password"
          required
          autoFocus
        />
        <NewPasswordInput name="password" label={translate('my_account.new_password')} required />
        <Typography variant="body2" color="textSecondary">
          {translate('my_account.password_note')}{' '}
          {isOwner && has('api_keys') && translate('my_account.keys_note')}
        </Typography>
      </Stack>
    </FormDialog>
  );
}

import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { today } from '../../../../domain/dates';
import { LIMITS } from '../../../../domain/limits';
import { dataProvider } from '../../../providers/dataProvider';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { PasswordInput } from '../../../ui/form/PasswordInput';
import { useEditor } from '../../../ui/form/useEditor';

interface TokenDialogProps {
  storeId?: number;
  /** The feed whose token is replaced. */
  feedId?: number;
  onClose: () => void;
}

/** It has no draft, so that the token is stored nowhere in the browser. */
export function TokenDialog({ storeId, feedId, onClose }: TokenDialogProps): ReactNode {
  const translate = useTranslate();
  const editor = useEditor({ defaultValues: { api_token: '', starts_on: today() } });
  const save = editor.submit(
    ({ api_token, starts_on }, idempotencyKey) =>
      feedId
        ? dataProvider.put('/bank-feeds/{id}', { path: { id: feedId }, body: { api_token } })
        : dataProvider.act('/bank-feeds', {
            body: { store_id: storeId, api_token, starts_on },
            idempotencyKey,
          }),
    onClose,
  );
  return (
    <FormDialog
      title={translate(feedId ? 'feed.replace' : 'feed.connect')}
      submitLabel={translate('feed.test_and_save')}
      size="small"
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <Stack spacing={2}>
        <PasswordInput
          name="api_token"
          required
          autoFocus
          minLength={1}
          maxLength={LIMITS.name}
          helperText={translate('feed.token_hint')}
        />
        {!feedId && <DateInput name="starts_on" required helperText={translate('feed.start_hint')} />}
      </Stack>
    </FormDialog>
  );
}

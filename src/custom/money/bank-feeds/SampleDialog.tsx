import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { dataProvider } from '../../../providers/dataProvider';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput, TextInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';

/** In the demo: plays a customer's banking app. */
export function SampleDialog({ fundId, onClose }: { fundId: number; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const editor = useEditor({ defaultValues: { amount: 500_000, note: '' } });
  const send = editor.submit(
    (values) => dataProvider.act('/bank-feeds/sample', { body: { ...values, fund_id: fundId } }),
    onClose,
  );
  const title = translate('feed.sample');
  return (
    <FormDialog size="small" submitLabel={title} onSubmit={send} {...{ title, editor, onClose }}>
      <Stack spacing={2}>
        <MoneyInput name="amount" required min={1} autoFocus end="VNĐ" />
        <TextInput name="note" helperText={translate('feed.sample_hint')} />
      </Stack>
    </FormDialog>
  );
}

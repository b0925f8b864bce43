import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { LIMITS } from '../../../../domain/limits';
import { dataProvider } from '../../../providers/dataProvider';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput, TextInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import type { Shift } from './shift';

export function CorrectShiftDialog({ shift, onClose }: { shift: Shift; onClose: () => void }): ReactNode {
  const { id, opening_cash, counted_cash } = shift;
  const translate = useTranslate();
  const editor = useEditor({ defaultValues: { opening_cash, counted_cash: counted_cash ?? 0, reason: '' } });
  const save = editor.submit(
    (body, idempotencyKey) =>
      dataProvider.act('/shifts/correct/{id}', { path: { id }, body, idempotencyKey }),
    onClose,
  );
  return (
    <FormDialog
      title={translate('shift.correct')}
      size="small"
      resource="shifts"
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <Stack spacing={2}>
        <MoneyInput name="opening_cash" required end="VNĐ" />
        <MoneyInput name="counted_cash" required autoFocus end="VNĐ" />
        <TextInput
          name="reason"
          required
          maxLength={LIMITS.note}
          helperText={translate('shift.correct_hint')}
        />
      </Stack>
    </FormDialog>
  );
}

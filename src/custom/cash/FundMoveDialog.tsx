import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { PAYMENT_METHODS } from '../../../domain/documents';
import { api } from '../../providers/api';
import type { BodyOf } from '../../providers/apiTypes';
import { choicesOf } from '../../ui/choices';
import { DateInput } from '../../ui/form/DateInput';
import { FormDialog } from '../../ui/form/FormDialog';
import { MoneyInput, TextInput } from '../../ui/form/inputs';
import { StoreInput } from '../../ui/form/PickerInput';
import { ToggleInput } from '../../ui/form/ToggleInput';
import { useEditor } from '../../ui/form/useEditor';

type Values = Omit<BodyOf<'/abilities/move'>, 'value'> & { value: number | null };

const DIRECTIONS = choicesOf('vouchers.fund_move', PAYMENT_METHODS);

/** Pays cash into the bank, or draws it out. */
export function FundMoveDialog({ storeId, onClose }: { storeId: number; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const editor = useEditor<Values>({
    defaultValues: { store_id: storeId, from: 'cash', value: null, date: null, note: '' },
    draft: 'fund_move',
  });
  const save = editor.submit(
    (values, idempotencyKey) =>
      api.post('/abilities/move', { body: { ...values, value: values.value ?? 0 }, idempotencyKey }),
    onClose,
  );
  return (
    <FormDialog
      title={translate('vouchers.fund_move.name')}
      size="small"
      resource="vouchers"
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <Stack spacing={2}>
        <StoreInput />
        <ToggleInput name="from" choices={DIRECTIONS} />
        <MoneyInput name="value" required min={1} autoFocus end="VNĐ" />
        <DateInput name="date" helperText={translate('vouchers.date_hint')} />
        <TextInput name="note" multiline />
      </Stack>
    </FormDialog>
  );
}

import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../domain/limits';
import { dataProvider } from '../../../providers/dataProvider';
import { choicesOf } from '../../../ui/choices';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput, TextInput } from '../../../ui/form/inputs';
import { NamedInput } from '../../../ui/form/NamedInput';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { useEditor } from '../../../ui/form/useEditor';
import type { ShiftRow } from './shift';

const PATHS = { cash_in: '/shifts/cash-in/{id}', cash_out: '/shifts/cash-out/{id}' } as const;
export type Way = keyof typeof PATHS;

const PURPOSES = ['posted', 'kept'] as const;

interface Values {
  store_id: number;
  purpose: (typeof PURPOSES)[number];
  value: number | null;
  reason: string;
  voucher_category_id: number | null;
}

interface DrawerMoveDialogProps {
  shift: ShiftRow;
  way: Way;
  onClose: () => void;
}

/** Cash into or out of the drawer that is no sale: income or an expense, or money that only changes place. */
export function DrawerMoveDialog({
  shift: { id, store_id },
  way,
  onClose,
}: DrawerMoveDialogProps): ReactNode {
  const translate = useTranslate();
  const editor = useEditor<Values>({
    defaultValues: {
      store_id,
      purpose: way === 'cash_in' ? 'kept' : 'posted',
      value: null,
      reason: '',
      voucher_category_id: null,
    },
    draft: `drawer_move.${id}.${way}`,
  });
  const purpose = useWatch({ control: editor.form.control, name: 'purpose' });
  const save = editor.submit(
    ({ value, reason, voucher_category_id }, idempotencyKey) =>
      dataProvider.act(PATHS[way], {
        path: { id },
        body: { value: value ?? 0, reason, ...(purpose === 'posted' && { voucher_category_id }) },
        idempotencyKey,
      }),
    onClose,
  );
  return (
    <FormDialog
      title={translate(`fields.${way}`)}
      size="small"
      resource="shifts"
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <Stack spacing={2}>
        <MoneyInput name="value" required min={1} autoFocus end="VNĐ" />
        <TextInput name="reason" required maxLength={LIMITS.note} />
        <ToggleInput name="purpose" choices={choicesOf(`shift.${way}`, PURPOSES)} />
        {purpose === 'posted' && (
          <NamedInput name="voucher_category_id" source="/voucher-categories" required />
        )}
        <Typography variant="body2" color="textSecondary">
          {translate(`shift.effects.${purpose}`)}
        </Typography>
      </Stack>
    </FormDialog>
  );
}

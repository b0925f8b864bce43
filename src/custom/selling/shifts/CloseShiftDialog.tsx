import { Alert, Button, DialogActions, DialogContent, Divider, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatInstant } from '../../../../domain/dates';
import { LIMITS } from '../../../../domain/limits';
import { useUnsentSales } from '../../../device';
import { hasStatus } from '../../../providers/apiError';
import { dataProvider } from '../../../providers/dataProvider';
import { refreshData } from '../../../providers/queryClient';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput, TextInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { Modal } from '../../../ui/Modal';
import type { Shift, ShiftRow } from './shift';
import { DrawerFigures, PrintShiftButton, TradeFigures } from './summary';

function ClosedDialog({ shift, onClose }: { shift: Shift; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  return (
    <Modal title={translate('shift.finished', { code: shift.code })} size="small" onClose={onClose}>
      <DialogContent dividers>
        <Stack spacing={2} divider={<Divider />}>
          <DrawerFigures shift={shift} />
          <TradeFigures shift={shift} />
        </Stack>
      </DialogContent>
      <DialogActions>
        <PrintShiftButton shift={shift} />
        <Button variant="contained" onClick={onClose}>
          {translate('actions.done')}
        </Button>
      </DialogActions>
    </Modal>
  );
}

/** Asks for the count, and only then shows what the drawer should hold. */
export function CloseShiftDialog({ shift, onClose }: { shift: ShiftRow; onClose: () => void }): ReactNode {
  const { id, code, cashier, opened_at } = shift;
  const translate = useTranslate();
  const unsent = useUnsentSales(shift.store_id).count;
  const [closed, setClosed] = useState<Shift>();
  const editor = useEditor<{ counted_cash: number | null; note: string }>({
    defaultValues: { counted_cash: null, note: '' },
    draft: `shift_count.${id}`,
    quiet: true,
  });
  const save = editor.submit(
    ({ counted_cash, note }, idempotencyKey) =>
      dataProvider
        .act('/shifts/close/{id}', {
          path: { id },
          body: { counted_cash: counted_cash ?? 0, note },
          idempotencyKey,
        })
        .catch((error: unknown) => {
          // It was closed elsewhere, so what is behind this dialog is out of date.
          if (hasStatus(error, 409)) refreshData();
          throw error;
        }),
    ({ data }) => setClosed(data),
  );
  if (closed) return <ClosedDialog shift={closed} onClose={onClose} />;

  const action = translate('shift.finish');
  return (
    <FormDialog
      title={`${action} ${code}`}
      size="small"
      resource="shifts"
      submitLabel={action}
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <Stack spacing={2}>
        <Typography color="textSecondary">
          {cashier} · {translate('shift.since', { time: formatInstant(opened_at) })}
        </Typography>
        {unsent > 0 && <Alert severity="warning">{translate('shift.unsent', { smart_count: unsent })}</Alert>}
        <MoneyInput
          name="counted_cash"
          required
          autoFocus
          end="VNĐ"
          helperText={translate('shift.count_hint')}
        />
        <TextInput name="note" multiline maxLength={LIMITS.note} />
      </Stack>
    </FormDialog>
  );
}

import EditCalendarOutlined from '@mui/icons-material/EditCalendarOutlined';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { daysBetween, formatDay, today, type Day } from '../../../../domain/dates';
import { useAccess, useFeature } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { DialogButton } from '../../../ui/DialogButton';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { TextInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { StatusChip } from '../../../ui/StatusChip';
import { Fact } from '../../../editor/Fact';
import { Panel } from '../../../editor/Panel';

interface Movable {
  id: number;
  code: string;
  due_date: Day | null;
  version?: number;
}

export function Lateness({ dueDate }: { dueDate: Day }): ReactNode {
  const translate = useTranslate();
  const days = daysBetween(dueDate, today());
  return days > 0 && <StatusChip label={translate('dues.late', { smart_count: days })} tone="error" />;
}

function MoveDialog({ document, onClose }: { document: Movable; onClose: () => void }): ReactNode {
  const { id, code, version, due_date } = document;
  const translate = useTranslate();
  const editor = useEditor({ defaultValues: { due_date: due_date ?? today(), reason: '' } });
  const save = editor.submit(
    (values, idempotencyKey) =>
      dataProvider.act('/debt/due-date/{id}', { path: { id }, body: { ...values, version }, idempotencyKey }),
    onClose,
  );
  return (
    <FormDialog
      size="small"
      title={translate('dues.move_title', { code })}
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <Stack spacing={2.5}>
        <DateInput name="due_date" required autoFocus />
        <TextInput name="reason" label={translate('fields.due_date_reason')} required />
      </Stack>
    </FormDialog>
  );
}

export function MoveDueDateButton({
  document,
  compact,
}: {
  document: Movable;
  compact?: boolean;
}): ReactNode {
  const translate = useTranslate();
  if (!useAccess().can('debt-update')) return null;
  return (
    <DialogButton
      label={translate('dues.move')}
      icon={<EditCalendarOutlined />}
      size="small"
      compact={compact}
    >
      {(onClose) => <MoveDialog {...{ document, onClose }} />}
    </DialogButton>
  );
}

type Posted = Movable & Pick<Schemas['Order'], 'status' | 'date' | 'first_due_date'> & { remaining?: number };

/** An approved document's due date. One that was due at once and is paid has nothing to say. */
export function DueDatePanel({ document }: { document: Posted }): ReactNode {
  const { status, date, due_date, first_due_date, remaining } = document;
  const translate = useTranslate();
  const isPaid = remaining === 0;
  if (!useFeature('due_dates') || status !== 'approved' || !due_date || (isPaid && due_date === date))
    return null;
  return (
    <Panel>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 1,
        }}
      >
        <Fact label={translate('fields.due_date')}>{formatDay(due_date)}</Fact>
        {!isPaid && <MoveDueDateButton document={document} />}
      </Box>
      {Boolean(remaining) && due_date < today() && (
        <div>
          <Lateness dueDate={due_date} />
        </div>
      )}
      {first_due_date && (
        <Typography variant="body2" color="textSecondary">
          {translate('dues.first', { date: formatDay(first_due_date) })}
        </Typography>
      )}
    </Panel>
  );
}

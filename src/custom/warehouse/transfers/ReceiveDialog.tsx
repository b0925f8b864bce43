import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { scale } from '../../../../domain/arithmetic';
import { today, type Day } from '../../../../domain/dates';
import { formatMilli, formatQuantity, toMilli } from '../../../../domain/quantity';
import { dataProvider } from '../../../providers/dataProvider';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { QuantityInput, TextInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { ToggleBox } from '../../../ui/inputs/ToggleBox';
import { useCountedQuestion } from '../../../editor/frame/useCountedQuestion';
import type { Transfer } from './transferType';

type SentLine = Transfer['items'][number];

interface Arrival {
  id: number;
  quantity: number;
  unit: string;
}

interface Receiving {
  date: Day | null;
  note: string;
  items: Arrival[];
}

function ArrivalRow({ line, index }: { line: SentLine; index: number }): ReactNode {
  const translate = useTranslate();
  const { setValue } = useFormContext<Receiving>();
  const { quantity, unit } = useWatch<Receiving, `items.${number}`>({ name: `items.${index}` });
  const wholeIn = (name: unknown): number => (name === line.unit ? line.quantity : line.base_quantity_sent);
  const sent = toMilli(line.base_quantity_sent);
  const missing = Number.isFinite(quantity)
    ? sent - scale(sent, toMilli(quantity), toMilli(wholeIn(unit)))
    : 0;
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'start',
        gap: 1,
        py: 1.25,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ flex: '1 1 200px', overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 600 }}>{line.inventory_name}</Typography>
        <Typography variant="body2" color="textSecondary">
          {translate('resources.transfers.sent', {
            quantity: `${formatQuantity(line.quantity)} ${line.unit}`,
          })}
          {missing > 0 && (
            <Box component="span" sx={{ ml: 1.5, color: 'error.main', fontWeight: 600 }}>
              {translate('lines.short', { quantity: `${formatMilli(missing)} ${line.base_unit}` })}
            </Box>
          )}
        </Typography>
      </Box>
      <Box sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
        <QuantityInput
          name={`items.${index}.quantity`}
          ariaLabel={`${translate('resources.transfers.arrived')}: ${line.inventory_name}`}
          required
          max={wholeIn(unit)}
          unit={unit}
          end={line.unit === line.base_unit ? unit : undefined}
          sx={{ width: 120 }}
        />
        {line.unit !== line.base_unit && (
          <ToggleBox
            sx={{ width: 'auto' }}
            label={`${translate('fields.unit')}: ${line.inventory_name}`}
            choices={[line.unit, line.base_unit].map((name) => ({ value: name, label: name }))}
            value={unit}
            onChange={(next) =>
              setValue(`items.${index}`, { id: line.id, unit: String(next), quantity: wholeIn(next) })
            }
          />
        )}
      </Box>
    </Box>
  );
}

/** Asks what arrived of each line. */
export function ReceiveDialog(props: {
  transfer: Transfer;
  onReceived: (transfer: Transfer) => void;
  onClose: () => void;
}): ReactNode {
  const { transfer, onReceived, onClose } = props;
  const { id, code, items } = transfer;
  const translate = useTranslate();
  const { send, question, withoutQuestion } = useCountedQuestion();
  const editor = useEditor<Receiving>({
    defaultValues: {
      date: today(),
      note: '',
      items: items.map((line) => ({ id: line.id, quantity: line.quantity, unit: line.unit })),
    },
    draft: `transfers.receive.${id}`,
  });
  const receive = editor.submit(
    (values, idempotencyKey) =>
      send((counted) =>
        dataProvider.act('/transfers/receive/{id}', {
          path: { id },
          body: { ...values, ...counted },
          idempotencyKey,
        }),
      ),
    ({ data }) => {
      onClose();
      onReceived(data);
    },
  );
  return (
    <FormDialog
      title={translate('resources.transfers.receive_title', { code })}
      submitLabel={translate('resources.transfers.receive')}
      editor={withoutQuestion(editor)}
      onSubmit={receive}
      onClose={onClose}
    >
      <Stack spacing={2.5}>
        {question}
        <div>
          <Typography color="textSecondary" sx={{ mb: 1 }}>
            {translate('resources.transfers.receive_effect')}
          </Typography>
          {items.map((line, index) => (
            <ArrivalRow key={line.id} {...{ line, index }} />
          ))}
        </div>
        <DateInput name="date" label={translate('fields.received_on')} />
        <TextInput name="note" label={translate('fields.note')} multiline />
      </Stack>
    </FormDialog>
  );
}

import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { formatMoney } from '../../../../domain/money';
import { formatMilli } from '../../../../domain/quantity';
import { returnable } from '../../../../domain/returns';
import { bookedPart } from '../../../../domain/trips';
import { useFeature } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { choicesOf } from '../../../ui/choices';
import { FormDialog } from '../../../ui/form/FormDialog';
import { CheckInput, MoneyInput, QuantityInput, SelectInput, TextInput } from '../../../ui/form/inputs';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { useEditor } from '../../../ui/form/useEditor';
import { FieldGrid } from '../../../ui/Section';
import { reloadingIfStale } from './stale';
import {
  type Detail,
  isLikeBooked,
  OUTCOMES,
  owedAfter,
  recordOf,
  saleOf,
  type StopValues,
  valuesOf,
} from './stopForm';
import { StopWarnings } from './StopWarnings';
import type { Stop, Trip } from './trip';

const OUTCOME_CHOICES = choicesOf('trips.outcomes', OUTCOMES);

interface LineProps {
  detail: Detail;
  /** While goods are being refused: the line's place in the form, and its values. */
  refusal?: StopValues['lines'][number] & { path: string };
}

function Line({ detail, refusal }: LineProps): ReactNode {
  const translate = useTranslate();
  const { name, unit, units, is_gift } = detail;
  const sale = saleOf(detail);
  return (
    <div>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
        <Box sx={{ overflowWrap: 'anywhere' }}>
          {is_gift ? `${name} (${translate('fields.gift')})` : name}
        </Box>
        <Box component="b" sx={{ whiteSpace: 'nowrap' }}>
          {formatMilli(returnable(sale, sale.factor))} {unit}
        </Box>
      </Box>
      {refusal && (
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: '1fr 1fr auto',
            alignItems: 'start',
            gap: 1,
            mt: 0.5,
            mb: 1,
          }}
        >
          <QuantityInput
            name={`${refusal.path}.quantity`}
            ariaLabel={`${translate('fields.refused_goods')}: ${name}`}
            placeholder={translate('trips.refused')}
            showsPlaceholder
            validate={(_, { lines }) =>
              (lines as StopValues['lines']).some(({ quantity }) => quantity)
                ? undefined
                : 'trips.nothing_refused'
            }
            unit={refusal.unit}
          />
          <SelectInput
            name={`${refusal.path}.unit`}
            ariaLabel={`${translate('fields.unit')}: ${name}`}
            required
            choices={units.map((one) => ({ value: one.name, label: one.name }))}
          />
          <CheckInput name={`${refusal.path}.damaged`} label={translate('fields.damaged')} sx={{ mr: -2 }} />
        </Box>
      )}
    </div>
  );
}

/** What happened at one stop. Saving posts nothing. */
export function StopDialog({
  trip,
  stop,
  onClose,
}: {
  trip: Trip;
  stop: Stop;
  onClose: () => void;
}): ReactNode {
  const translate = useTranslate();
  const hasContainers = useFeature('containers', trip.store_id);
  const editor = useEditor<StopValues>({
    defaultValues: valuesOf(trip, stop),
    draft: `trip_stop.${trip.id}.${stop.order_id}`,
  });
  const values = useWatch({ control: editor.form.control }) as StopValues;
  const { outcome, is_further_transfer } = values;
  const owed = owedAfter(stop, values);
  const [collected, transferred] = [Number(values.collected) || 0, Number(values.transferred) || 0];
  const newlyTransferred =
    transferred - bookedPart({ ...stop, transferred, is_further_transfer }, owed - collected);
  const excess = collected + newlyTransferred - owed;
  // Each way's button fills it with what the other leaves.
  const ways = [
    { name: 'collected', label: translate('fields.cash'), rest: owed - newlyTransferred },
    { name: 'transferred', label: translate('fields.banking'), rest: owed - collected },
  ] as const;
  function postedHint(containerId: number): string | undefined {
    const posted = stop.order_empties.find(({ container_id }) => container_id === containerId);
    return posted && translate('containers.on_order', { quantity: posted.quantity });
  }
  const save = editor.submit(
    (sent) =>
      reloadingIfStale(
        dataProvider.act('/trips/record/{id}', { path: { id: trip.id }, body: recordOf(stop, sent) }),
      ),
    onClose,
  );

  return (
    <FormDialog
      title={`${stop.agency.name} · ${stop.order_code}`}
      resource="trips"
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <Stack spacing={2}>
        <ToggleInput name="outcome" choices={OUTCOME_CHOICES} />
        <StopWarnings stop={stop} />
        <Stack spacing={0.5}>
          {values.lines.map((line, index) => {
            const detail = stop.details.find(({ id }) => id === line.order_detail_id);
            const refusal = outcome === 'part_refused' ? { ...line, path: `lines.${index}` } : undefined;
            return detail && <Line key={index} {...{ detail, refusal }} />;
          })}
        </Stack>
        {outcome !== 'not_delivered' && (
          <>
            <Typography>
              {translate('fields.remaining')}: <b>{formatMoney(owed)}</b>
            </Typography>
            {ways.map(({ name, label, rest }) => (
              <Box key={name} sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
                <MoneyInput {...{ name, label }} end="VNĐ" />
                <Button
                  variant="outlined"
                  aria-label={`${translate('trips.in_full')}: ${label}`}
                  disabled={rest <= 0}
                  onClick={() => editor.form.setValue(name, rest)}
                  sx={{ flexShrink: 0, minHeight: 40 }}
                >
                  {translate('trips.in_full')}
                </Button>
              </Box>
            ))}
            {excess > 0 && (
              <Alert severity="warning" role="note">
                {translate('trips.above_order', { amount: formatMoney(excess) })}
              </Alert>
            )}
            {hasContainers && (
              <FieldGrid>
                {values.handedBack.map(({ container_id }, index) => (
                  <QuantityInput
                    key={container_id}
                    name={`handedBack.${index}.quantity`}
                    label={`${translate('fields.empties')}: ${trip.containers.find(({ id }) => id === container_id)?.name ?? ''}`}
                    helperText={postedHint(container_id)}
                  />
                ))}
              </FieldGrid>
            )}
            {stop.booked > 0 && (
              <Alert severity="success" role="note">
                {translate('trips.booked', { amount: formatMoney(stop.booked) })}
              </Alert>
            )}
            {isLikeBooked(stop, transferred) && <CheckInput name="is_further_transfer" />}
          </>
        )}
        <TextInput name="note" multiline />
      </Stack>
    </FormDialog>
  );
}

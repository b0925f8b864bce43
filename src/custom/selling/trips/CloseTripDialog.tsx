import { Alert, Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { sumBy } from '../../../../domain/arithmetic';
import { type Day, formatDay, today } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import { ApiError } from '../../../providers/apiError';
import { dataProvider } from '../../../providers/dataProvider';
import { rebase } from '../../../schema/form/rebase';
import { Halves } from '../../../ui/Columns';
import { DateInput } from '../../../ui/form/DateInput';
import { bringIntoView } from '../../../ui/form/EditorForm';
import { FormDialog } from '../../../ui/form/FormDialog';
import { CheckInput, MoneyInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { FundBox, useFundChoice } from '../../../ui/inputs/FundBox';
import { useCountedQuestion } from '../../../editor/frame/useCountedQuestion';
import { Figure } from '../../../editor/Panel';
import { OrderItem, OrderItems } from './OrderItem';
import { reloadingIfStale } from './stale';
import { StopOutcome, useTakenBack } from './StopCards';
import { isLikeBooked, recordOf, valuesOf } from './stopForm';
import { StopWarnings } from './StopWarnings';
import { LoadTable } from './summary';
import type { Stop, Trip } from './trip';

const WAYS = ['collected', 'transferred'] as const;
const LABELS = { collected: 'fields.cash', transferred: 'fields.banking' };

const fieldOf = ({ order_id }: Stop, way: (typeof WAYS)[number] | 'further'): string => `${way}_${order_id}`;

/** A refusal names a product or an amount, which many stops may have. */
function namingStops({ stops }: Trip): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ApiError) || !error.body.errors) throw error;
    const errors = Object.entries(error.fields).map(([field, message]) => {
      const stop = stops.find((_, index) => field.startsWith(`stops.${index}.`));
      return [field, [stop ? `${stop.agency.name} · ${stop.order_code}: ${message}` : message]] as [
        string,
        string[],
      ];
    });
    throw new ApiError(error.status, { ...error.body, errors: Object.fromEntries(errors) });
  };
}

/** Filled from what was recorded. The money can be put right here, and the rest at its stop. */
export function CloseTripDialog({ trip, onClose }: { trip: Trip; onClose: () => void }): ReactNode {
  const { id, code, version, store_id, stop_count, recorded_count } = trip;
  const translate = useTranslate();
  const { can } = useAccess();
  const takenBack = useTakenBack();
  const funds = { cash: useFundChoice(store_id, 'cash'), banking: useFundChoice(store_id, 'banking') };
  // A new record opens this again, with the amounts that were typed here carried over.
  const editor = useEditor<Record<string, unknown>>({
    defaultValues: {
      date: today(),
      ...Object.fromEntries(
        trip.stops.flatMap((stop) => WAYS.map((way) => [fieldOf(stop, way), stop[way] || null])),
      ),
      ...Object.fromEntries(trip.stops.map((stop) => [fieldOf(stop, 'further'), stop.is_further_transfer])),
    },
    draft: `trip_close.${id}`,
    rebase,
  });
  const typed = useWatch({ control: editor.form.control });
  const stops = trip.stops.map((stop) => {
    const [collected = 0, transferred = 0] = WAYS.map((way) =>
      stop.failed ? 0 : Number(typed[fieldOf(stop, way)]) || 0,
    );
    return { ...stop, collected, transferred, is_further_transfer: Boolean(typed[fieldOf(stop, 'further')]) };
  });
  const [cash = 0, banking = 0] = WAYS.map((way) => sumBy(stops, (stop) => stop[way]));
  const { send, question, withoutQuestion } = useCountedQuestion();

  const close = editor.submit(({ date }, idempotencyKey) => {
    const sent = stops.map((stop) => ({
      ...recordOf(stop, valuesOf(trip, stop)),
      fund_id: stop.collected > 0 ? funds.cash.id : undefined,
      transfer_fund_id: stop.transferred > 0 ? funds.banking.id : undefined,
    }));
    return send((counted) => {
      const body = { version, date: date as Day, stops: sent, ...counted };
      return reloadingIfStale(dataProvider.act('/trips/close/{id}', { path: { id }, body, idempotencyKey }));
    }).catch(namingStops(trip));
  }, onClose);

  const action = translate('trips.close');
  return (
    <FormDialog
      title={`${action} ${code}`}
      size="wide"
      resource="trips"
      submitLabel={action}
      onSubmit={close}
      editor={withoutQuestion(editor)}
      onClose={onClose}
    >
      <Halves>
        <Stack spacing={1.5}>
          {question && <div ref={bringIntoView}>{question}</div>}
          <Figure large label={translate('trips.cash')} amount={cash} tone="success" />
          {cash > 0 && <FundBox {...funds.cash} label={translate('fields.till')} />}
          {banking > 0 && <Figure label={translate('fields.banking')} amount={banking} />}
          {banking > 0 && <FundBox {...funds.banking} label={translate('fields.bank_account')} />}
          <DateInput
            name="date"
            required
            helperText={
              trip.date < today() ? translate('trips.left_on', { date: formatDay(trip.date) }) : undefined
            }
          />
          {cash + banking > 0 && !can('takings-create') && (
            <Alert severity="error">{translate('trips.needs_cashier')}</Alert>
          )}
          {recorded_count < stop_count && (
            <Alert severity="warning">
              {translate('trips.some_unrecorded', { smart_count: stop_count - recorded_count })}
            </Alert>
          )}
          <LoadTable trip={trip} isSettled />
          <Typography variant="body2" color="textSecondary">
            {translate('trips.close_effect')}
          </Typography>
        </Stack>
        <OrderItems label={translate('fields.stops')}>
          {stops.map((stop, index) => (
            <OrderItem
              key={stop.order_id}
              title={`${index + 1}. ${stop.agency.name}`}
              facts={[
                stop.order_code,
                `${translate('trips.to_collect')} ${formatMoney(Math.max(stop.remaining - stop.returned_value, 0))}`,
                ...takenBack(stop),
                stop.booked > 0 ? translate('trips.booked', { amount: formatMoney(stop.booked) }) : null,
              ]}
            >
              <StopWarnings stop={stop} />
              <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mt: 1 }}>
                <Box sx={{ flex: '999 1 120px' }}>
                  <StopOutcome stop={stop} />
                </Box>
                {!stop.failed && (
                  <Box sx={{ display: 'flex', flex: '1 1 280px', gap: 1 }}>
                    {WAYS.map((way) => (
                      <MoneyInput key={way} name={fieldOf(stop, way)} label={translate(LABELS[way])} />
                    ))}
                  </Box>
                )}
                {isLikeBooked(stop, stop.transferred) && (
                  <CheckInput
                    name={fieldOf(stop, 'further')}
                    label={translate('fields.is_further_transfer')}
                  />
                )}
              </Box>
            </OrderItem>
          ))}
        </OrderItems>
      </Halves>
    </FormDialog>
  );
}

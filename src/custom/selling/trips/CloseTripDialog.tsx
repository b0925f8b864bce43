import { Alert, Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { formatMoney } from '../../../../domain/money';
import { takenBy } from '../../../../domain/trips';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { rebase } from '../../../schema/form/rebase';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { FundBox, useFundChoice } from '../../../ui/inputs/FundBox';
import { Figure } from '../../../editor/Panel';
import { OrderItem, OrderItems } from './OrderItem';
import { reloadingIfStale } from './stale';
import { StopOutcome, useTakenBack } from './StopCards';
import { recordOf, valuesOf } from './stopForm';
import { LoadTable } from './summary';
import type { Stop, Trip } from './trip';

const fieldOf = ({ order_id }: Stop): string => `collected_${order_id}`;

/** Filled from what was recorded. The money can be put right here, and the rest at its stop. */
export function CloseTripDialog({ trip, onClose }: { trip: Trip; onClose: () => void }): ReactNode {
  const { id, code, version, store_id, stop_count, recorded_count } = trip;
  const translate = useTranslate();
  const { can } = useAccess();
  const takenBack = useTakenBack();
  const funds = { cash: useFundChoice(store_id, 'cash'), banking: useFundChoice(store_id, 'banking') };
  // A new record opens this again, with the amounts that were typed here carried over.
  const editor = useEditor<Record<string, unknown>>({
    defaultValues: Object.fromEntries(trip.stops.map((stop) => [fieldOf(stop), stop.collected || null])),
    draft: `trip_close.${id}`,
    rebase,
  });
  const typed = useWatch({ control: editor.form.control });
  const stops = trip.stops.map((stop) => ({ ...stop, collected: Number(typed[fieldOf(stop)]) || 0 }));
  const [cash, banking] = [takenBy('cash', stops), takenBy('banking', stops)];

  const close = editor.submit((_, idempotencyKey) => {
    const sent = stops.map((stop) => ({
      ...recordOf(stop, valuesOf(trip, stop)),
      fund_id: stop.collected > 0 ? funds[stop.payment_method].id : undefined,
    }));
    return reloadingIfStale(
      dataProvider.act('/trips/close/{id}', { path: { id }, body: { version, stops: sent }, idempotencyKey }),
    );
  }, onClose);

  const action = translate('trips.close');
  return (
    <FormDialog
      title={`${action} ${code}`}
      size="wide"
      resource="trips"
      submitLabel={action}
      onSubmit={close}
      {...{ editor, onClose }}
    >
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '100%', md: '1fr 1fr' },
          gap: 3,
          alignItems: 'start',
        }}
      >
        <Stack spacing={1.5}>
          <Figure large label={translate('trips.cash')} amount={cash} tone="success" />
          {cash > 0 && <FundBox {...funds.cash} label={translate('fields.till')} />}
          {banking > 0 && <Figure label={translate('fields.banking')} amount={banking} />}
          {banking > 0 && <FundBox {...funds.banking} label={translate('fields.bank_account')} />}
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
                `${translate('fields.remaining')} ${formatMoney(Math.max(stop.remaining - stop.returned_value, 0))}`,
                ...takenBack(stop),
                stop.booked > 0 ? translate('trips.booked', { amount: formatMoney(stop.booked) }) : null,
              ]}
              end={
                !stop.failed && (
                  <MoneyInput
                    name={fieldOf(stop)}
                    label={translate(`fields.${stop.payment_method}`)}
                    sx={{ width: 140 }}
                  />
                )
              }
            >
              <StopOutcome stop={stop} />
            </OrderItem>
          ))}
        </OrderItems>
      </Box>
    </FormDialog>
  );
}

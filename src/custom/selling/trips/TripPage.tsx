import Add from '@mui/icons-material/Add';
import { Box, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router-dom';
import { formatDay, formatInstant } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { HistoryButton } from '../../../schema/history/HistoryButton';
import { FieldValue } from '../../../schema/list/FieldValue';
import { DialogButton } from '../../../ui/DialogButton';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { usePageStore } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { Fact } from '../../../editor/Fact';
import { PrintButton } from '../../../editor/printing/PrintButton';
import { usePrintPaper } from '../../../editor/printing/usePrintPaper';
import { CloseTripDialog } from './CloseTripDialog';
import { StopCards } from './StopCards';
import { LoadTable, TripFigures } from './summary';
import { type Trip, TRIP_STATUS, TRIPS_PATH } from './trip';
import { TripDialog } from './TripDialog';

/** Someone else's change to this opens the editor again, with what was typed carried over. */
function planOf({ order_ids, driver, driver_id, vehicle, date }: Trip): string {
  return JSON.stringify([order_ids, driver, driver_id, vehicle, date]);
}

function TripView({ trip }: { trip: Trip }): ReactNode {
  const { id, store_id, code, version, closed_at } = trip;
  const translate = useTranslate();
  const { can } = useAccess();
  const { print, isPrinting } = usePrintPaper();
  const mayChange = !closed_at && can('trip-update');
  const facts = {
    driver: trip.driver,
    vehicle: trip.vehicle,
    date: formatDay(trip.date),
    closed_at: closed_at && `${formatInstant(closed_at)} · ${trip.closed_by_name}`,
  };
  return (
    <>
      <PageHeader
        title={code}
        back={TRIPS_PATH}
        badge={<FieldValue field={TRIP_STATUS} value={trip.status} />}
        action={
          mayChange && (
            <DialogButton label={translate('trips.close')} variant="contained">
              {(onClose) => <CloseTripDialog key={version} {...{ trip, onClose }} />}
            </DialogButton>
          )
        }
      >
        <HistoryButton entity="trip" id={id} />
        {can('trip-create') && (
          <DialogButton label={translate('resources.trips.create')} icon={<Add />}>
            {(onClose) => <TripDialog storeId={store_id} onClose={onClose} />}
          </DialogButton>
        )}
        {mayChange && (
          <DialogButton label={translate('actions.edit')}>
            {(onClose) => <TripDialog key={planOf(trip)} {...{ trip, onClose }} />}
          </DialogButton>
        )}
        <PrintButton papers={['trip']} subject={() => ({ id, store_id })} />
        {!closed_at && (
          <Button
            variant="outlined"
            loading={isPrinting}
            onClick={() => print('trip', { id, store_id, withSlips: true })}
          >
            {translate('trips.print_all')}
          </Button>
        )}
      </PageHeader>
      <TripFigures trip={trip} />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '100%', lg: 'minmax(0, 4fr) minmax(0, 3fr)' },
          gap: 2,
          alignItems: 'start',
        }}
      >
        <StopCards trip={trip} />
        <Stack spacing={2}>
          <Section>
            <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: '12px 32px' }}>
              {Object.entries(facts).map(
                ([name, value]) =>
                  value && (
                    <Fact key={name} label={translate(`fields.${name}`)}>
                      {value}
                    </Fact>
                  ),
              )}
            </Box>
          </Section>
          <Section title={translate('trips.load')}>
            <LoadTable trip={trip} isSettled={trip.recorded_count === trip.stop_count} />
          </Section>
        </Stack>
      </Box>
    </>
  );
}

export function TripPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery('/trips/{id}', { path: { id }, isShared: true });
  usePageStore(query.data?.data.store_id, TRIPS_PATH);
  return <Loaded query={query}>{({ data }) => <TripView key={data.id} trip={data} />}</Loaded>;
}

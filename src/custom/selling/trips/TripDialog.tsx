import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { today } from '../../../../domain/dates';
import { dataProvider } from '../../../providers/dataProvider';
import { useApiQuery } from '../../../providers/useApi';
import { isSame, rebase } from '../../../schema/form/rebase';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { TextInput } from '../../../ui/form/inputs';
import { PickerInput, StoreInput } from '../../../ui/form/PickerInput';
import { useEditor } from '../../../ui/form/useEditor';
import { useListedStore } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { reloadingIfStale } from './stale';
import { type Candidate, StopsInput } from './StopsInput';
import { type Trip, tripPath } from './trip';

type Values = Pick<Trip, 'store_id' | 'driver' | 'driver_id' | 'vehicle' | 'date' | 'order_ids'> & {
  with_older: boolean;
};

/** The order of the stops is an edit too, unless someone else has changed them. */
function rebasePlan(base: Values, typed: Values, fresh: Values): Values {
  const values = rebase(base, typed, fresh) as Values;
  return isSame(base.order_ids, fresh.order_ids) ? { ...values, order_ids: typed.order_ids } : values;
}

interface TripDialogProps {
  trip?: Trip;
  /** Of a new trip, where the header does not say. */
  storeId?: number;
  onClose: () => void;
}

export function TripDialog({ trip, storeId, onClose }: TripDialogProps): ReactNode {
  const translate = useTranslate();
  const navigate = useNavigate();
  const listedStore = useListedStore();
  const { driver = '', driver_id = null, vehicle = '', date = today(), order_ids = [] } = trip ?? {};
  const editor = useEditor<Values>({
    defaultValues: {
      store_id: trip?.store_id ?? storeId ?? listedStore,
      driver,
      driver_id,
      vehicle,
      date,
      order_ids,
      with_older: false,
    },
    draft: trip ? `trip.${trip.id}` : 'trip.new',
    rebase: trip && rebasePlan,
  });
  const [store_id, with_older] = useWatch({ control: editor.form.control, name: ['store_id', 'with_older'] });
  const waiting = useApiQuery('/trips/waiting', {
    query: { store_id, with_older },
    enabled: store_id !== null,
    keepPrevious: true,
  });
  const own = trip?.stops.map((stop) => ({ ...stop, id: stop.order_id, code: stop.order_code })) ?? [];
  const candidates: Candidate[] = [...own, ...(waiting.data?.data ?? [])];

  const save = editor.submit(
    (values, idempotencyKey) => {
      const shownIds = values.order_ids.filter((id) => candidates.some((order) => order.id === id));
      const body = {
        ...values,
        with_older: undefined,
        order_ids: waiting.data ? shownIds : values.order_ids,
      };
      return reloadingIfStale(
        trip
          ? dataProvider.put('/trips/{id}', {
              path: { id: trip.id },
              body: { ...body, version: trip.version },
            })
          : dataProvider.act('/trips', { body, idempotencyKey }),
      );
    },
    ({ data }) => {
      onClose();
      if (!trip) void navigate(tripPath(data.id));
    },
  );

  return (
    <FormDialog
      title={trip ? `${translate('actions.edit')} ${trip.code}` : translate('resources.trips.create')}
      size="wide"
      resource="trips"
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <Stack spacing={2} sx={{ minHeight: '60vh' }}>
        <Box
          sx={{
            display: 'grid',
            gap: 2,
            gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 190px), 1fr))',
          }}
        >
          {!trip && <StoreInput />}
          <PickerInput
            name="driver_id"
            source="/common/get-driver-options"
            helperText={translate('trips.account_hint')}
            onPick={(account) =>
              account && editor.form.setValue('driver', account.name, { shouldValidate: true })
            }
          />
          <TextInput name="driver" required />
          <TextInput name="vehicle" />
          <DateInput name="date" required />
        </Box>
        <Loaded query={waiting}>{() => <StopsInput candidates={candidates} />}</Loaded>
      </Stack>
    </FormDialog>
  );
}

export function NewTripDialog({ onClose }: { onClose: () => void }): ReactNode {
  return <TripDialog onClose={onClose} />;
}

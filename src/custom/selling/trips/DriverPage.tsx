import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { usePageStore } from '../../../ui/shownStore';
import { EmptyState, Loaded } from '../../../ui/states';
import { StopCards } from './StopCards';
import { LoadTable, TripFigures } from './summary';

function OwnTrip({ id }: { id: number }): ReactNode {
  const translate = useTranslate();
  return (
    <Loaded query={useApiQuery('/trips/{id}', { path: { id }, isShared: true })}>
      {({ data: trip }) => (
        <Stack component="section" spacing={1.5}>
          <Typography variant="h2">
            {[trip.code, formatDay(trip.date), trip.vehicle].filter(Boolean).join(' · ')}
          </Typography>
          <TripFigures trip={trip} />
          <StopCards trip={trip} />
          <Section title={translate('trips.load')}>
            <LoadTable trip={trip} isSettled={trip.recorded_count === trip.stop_count} />
          </Section>
        </Stack>
      )}
    </Loaded>
  );
}

/** The driver's phone: their open trips, the earliest first. */
export function DriverPage(): ReactNode {
  const translate = useTranslate();
  const driver_id = useAccess().user.id;
  const query = useApiQuery('/trips', {
    query: { driver_id, status: 'trip_open', sort_by: 'date', per_page: 50 },
    isShared: true,
  });
  usePageStore('all');
  return (
    <Box sx={{ maxWidth: 760, mx: 'auto' }}>
      <PageHeader title={translate('trips.mine')} />
      <Loaded query={query}>
        {({ data }) => (
          <Stack spacing={4}>
            {data.length === 0 && (
              <EmptyState title={translate('trips.none_mine')} icon={<LocalShippingOutlined />} />
            )}
            {data.map(({ id }) => (
              <OwnTrip key={id} id={id} />
            ))}
          </Stack>
        )}
      </Loaded>
    </Box>
  );
}

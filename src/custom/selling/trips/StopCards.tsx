import CallOutlined from '@mui/icons-material/CallOutlined';
import MapOutlined from '@mui/icons-material/MapOutlined';
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { callLink } from '../../../../domain/phone';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { DialogButton } from '../../../ui/DialogButton';
import { StatusChip } from '../../../ui/StatusChip';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { StopDialog } from './StopDialog';
import { outcomeOf } from './stopForm';
import { StopWarnings } from './StopWarnings';
import type { Stop, Trip } from './trip';

const TONES = { delivered: 'success', part_refused: 'warning', not_delivered: 'error' } as const;
const MAP_SEARCH = 'https://www.google.com/maps/search/?api=1&query=';

export function StopOutcome({ stop }: { stop: Stop }): ReactNode {
  const translate = useTranslate();
  const outcome = outcomeOf(stop);
  return stop.recorded_at ? (
    <StatusChip label={translate(`trips.outcomes.${outcome}`)} tone={TONES[outcome]} />
  ) : (
    <StatusChip label={translate('trips.unrecorded')} />
  );
}

/** The goods and empties that come back from a stop, a sentence for each. */
export function useTakenBack(): (stop: Stop) => string[] {
  const translate = useTranslate();
  return ({ returned, empties }) => [
    ...returned.map(
      ({ name, quantity, unit, restock }) =>
        `${translate(restock ? 'trips.refused' : 'fields.damaged')}: ${formatQuantity(quantity)} ${unit} ${name}`,
    ),
    ...empties.map(
      ({ name, quantity }) => `${translate('fields.empties')}: ${formatQuantity(quantity)} ${name}`,
    ),
  ];
}

/** What was taken, and what is left to pay. */
function Money({ stop }: { stop: Stop }): ReactNode {
  const translate = useTranslate();
  const { recorded_at, failed, collected, transferred, remaining, is_due, due_date } = stop;
  const asked =
    is_due || !due_date
      ? translate('trips.to_collect')
      : translate('trips.due_on', { date: formatDay(due_date) });
  const figures: [string, number][] = recorded_at
    ? [
        [translate('fields.cash'), collected],
        [translate('fields.banking'), transferred],
        [translate('fields.remaining'), failed ? 0 : stop.left_to_pay],
      ]
    : [[asked, remaining]];
  if (!recorded_at && remaining === 0) return <Typography>{translate('fields.paid')}</Typography>;
  return figures.map(
    ([label, amount]) =>
      amount > 0 && (
        <Typography key={label} sx={{ fontVariantNumeric: 'tabular-nums' }}>
          {label}: <b>{formatMoney(amount)}</b>
        </Typography>
      ),
  );
}

function StopCard({ trip, stop, place }: { trip: Trip; stop: Stop; place: number }): ReactNode {
  const translate = useTranslate();
  const { can, user } = useAccess();
  const takenBack = useTakenBack();
  const { name, phone, address } = stop.agency;
  const mayRecord = can('trip-update') || (can('driving-update') && trip.driver_id === user.id);
  return (
    <Card
      component="li"
      aria-label={name}
      sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, p: 2 }}
    >
      <Stack spacing={0.25} sx={{ flex: '999 1 280px', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
          <Typography sx={{ fontWeight: 650 }}>
            {place}. {name}
          </Typography>
          <StopOutcome stop={stop} />
        </Box>
        <Typography variant="body2" color="textSecondary">
          <DocumentLink inText kind="order" id={stop.order_id} code={stop.order_code} />
          {address && ` · ${address}`}
        </Typography>
        {stop.order_note && (
          <Typography variant="body2" color="warning">
            {stop.order_note}
          </Typography>
        )}
        <Money stop={stop} />
        {[...takenBack(stop), stop.note].map(
          (text, index) =>
            text && (
              <Typography key={index} variant="body2">
                {text}
              </Typography>
            ),
        )}
        <StopWarnings stop={stop} />
        <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.5, typography: 'body2' }}>
          {stop.documents.map(({ status, ...document }) => (
            <span key={document.id}>
              <DocumentLink inText {...document} />
              {status === 'cancelled' && ` (${translate('fields.cancelled')})`}
            </span>
          ))}
        </Box>
      </Stack>
      {!trip.closed_at && (
        <Box
          sx={{
            display: 'flex',
            flex: '1 1 auto',
            gap: 1,
            '& > .MuiButton-root': { flexGrow: 1, minHeight: { xs: 44, sm: 0 } },
          }}
        >
          {phone && (
            <Button startIcon={<CallOutlined />} href={callLink(phone)}>
              {translate('trips.call')}
            </Button>
          )}
          {address && (
            <Button
              startIcon={<MapOutlined />}
              href={MAP_SEARCH + encodeURIComponent(address)}
              target="_blank"
              rel="noreferrer"
            >
              {translate('trips.map')}
            </Button>
          )}
          {mayRecord && (
            <DialogButton
              label={translate(stop.recorded_at ? 'actions.edit' : 'trips.record')}
              variant={stop.recorded_at || can('trip-update') ? 'outlined' : 'contained'}
              sx={{ minWidth: 96 }}
            >
              {(onClose) => <StopDialog {...{ trip, stop, onClose }} />}
            </DialogButton>
          )}
        </Box>
      )}
    </Card>
  );
}

export function StopCards({ trip }: { trip: Trip }): ReactNode {
  return (
    <Stack component="ol" aria-label={useTranslate()('fields.stops')} spacing={1} sx={{ m: 0, p: 0 }}>
      {trip.stops.map((stop, index) => (
        <StopCard key={stop.order_id} {...{ trip, stop }} place={index + 1} />
      ))}
    </Stack>
  );
}

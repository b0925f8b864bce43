import Add from '@mui/icons-material/Add';
import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Close from '@mui/icons-material/Close';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { byId } from '../../../../domain/collections';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { matchesSearch } from '../../../../domain/text';
import type { Schemas } from '../../../providers/apiTypes';
import { Halves } from '../../../ui/Columns';
import { CheckInput } from '../../../ui/form/inputs';
import { useField } from '../../../ui/form/useField';
import { IconAction } from '../../../ui/IconAction';
import { TextBox } from '../../../ui/inputs/TextBox';
import { StatusChip } from '../../../ui/StatusChip';
import { OrderItem, OrderItems } from './OrderItem';

export type Candidate = Pick<Schemas['WaitingOrder'], 'id' | 'code' | 'agency' | 'total'> &
  Partial<Schemas['WaitingOrder']>;

function Heading({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1, minHeight: 36 }}
    >
      <Typography variant="h3">{text}</Typography>
      {children}
    </Box>
  );
}

function Waiting({
  orders,
  onAdd,
}: {
  orders: Candidate[];
  onAdd: (orders: Candidate[]) => void;
}): ReactNode {
  const translate = useTranslate();
  const [search, setSearch] = useState('');
  const shown = orders.filter(({ code, agency, sales_name }) =>
    matchesSearch([code, agency.name, agency.address, sales_name].join(' '), search),
  );
  const title = translate('fields.awaiting_trip');
  return (
    <Stack spacing={1}>
      <Heading text={title}>
        <Button variant="outlined" size="small" disabled={shown.length === 0} onClick={() => onAdd(shown)}>
          {translate('trips.add_all', { total: shown.length })}
        </Button>
      </Heading>
      <TextBox
        type="search"
        ariaLabel={translate('trips.search')}
        placeholder={translate('trips.search')}
        value={search}
        onChange={setSearch}
        // Enter would save the trip.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <CheckInput name="with_older" />
      {shown.length === 0 && <Typography color="textSecondary">{translate('trips.none_waiting')}</Typography>}
      <OrderItems label={title}>
        {shown.map((order) => (
          <OrderItem
            key={order.id}
            title={order.agency.name}
            facts={[order.code, order.date && formatDay(order.date), order.agency.address, order.sales_name]}
            total={order.total}
            end={
              <IconAction label={translate('trips.add', { code: order.code })} onClick={() => onAdd([order])}>
                <Add />
              </IconAction>
            }
          >
            {order.has_failed && <StatusChip label={translate('trips.failed_before')} tone="warning" />}
          </OrderItem>
        ))}
      </OrderItems>
    </Stack>
  );
}

/** Holds `order_ids`: the waiting orders on one side, and the stops in their order on the other. */
export function StopsInput({ candidates }: { candidates: Candidate[] }): ReactNode {
  const translate = useTranslate();
  const known = byId(candidates);
  const { value, onChange, error } = useField<number[]>({
    name: 'order_ids',
    validate: (ids) => ((ids as number[]).some((id) => known.has(id)) ? undefined : 'trips.no_stops'),
  });
  // An order that another trip has taken meanwhile drops out.
  const stops = value.flatMap((id) => known.get(id) ?? []);
  const ids = stops.map(({ id }) => id);
  const moved = (id: number, to: number): number[] => ids.filter((one) => one !== id).toSpliced(to, 0, id);
  const title = translate('fields.stops');

  return (
    <Halves>
      <Waiting
        orders={candidates.filter(({ id }) => !ids.includes(id))}
        onAdd={(orders) => onChange([...ids, ...orders.map(({ id }) => id)])}
      />
      <Stack spacing={1}>
        <Heading text={`${title} (${stops.length})`}>
          <b>{formatMoney(sumBy(stops, (stop) => stop.total))}</b>
        </Heading>
        {(stops.length === 0 || error) && (
          <Typography color={error ? 'error' : 'textSecondary'}>
            {error ?? translate('trips.no_stops')}
          </Typography>
        )}
        <OrderItems label={title}>
          {stops.map(({ id, code, agency, total }, index) => (
            <OrderItem
              key={id}
              title={`${index + 1}. ${agency.name}`}
              facts={[code, agency.address]}
              total={total}
              end={
                <>
                  {[ArrowUpward, ArrowDownward].map((Arrow, isDown) => (
                    <IconAction
                      key={isDown}
                      label={translate(isDown ? 'trips.later' : 'trips.earlier', { code })}
                      onClick={() => onChange(moved(id, Math.max(index + (isDown ? 1 : -1), 0)))}
                    >
                      <Arrow />
                    </IconAction>
                  ))}
                  <IconAction
                    label={translate('trips.remove', { code })}
                    onClick={() => onChange(ids.filter((one) => one !== id))}
                  >
                    <Close />
                  </IconAction>
                </>
              }
            />
          ))}
        </OrderItems>
      </Stack>
    </Halves>
  );
}

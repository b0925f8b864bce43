import { DELIVERY_STATUSES, TRIP_STATUSES } from '../../../../domain/trips';
import type { Schemas } from '../../../providers/apiTypes';
import { choice } from '../../../schema/fields';
import { choicesOf } from '../../../ui/choices';

export type Trip = Schemas['Trip'];
export type Stop = Schemas['TripStop'];

export const TRIPS_PATH = '/trips';

export const tripPath = (id: number): string => `${TRIPS_PATH}/detail/${id}`;

export const TRIP_STATUS = choice(
  choicesOf('fields', TRIP_STATUSES, { trip_open: 'info', trip_closed: 'success' }),
);

export const DELIVERY_STATUS = choice(
  choicesOf('fields', DELIVERY_STATUSES, { awaiting_trip: 'warning', on_road: 'info', delivered: 'success' }),
  { feature: 'trips' },
);

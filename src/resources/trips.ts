import { TRIP_STATUS, TRIPS_PATH } from '../custom/selling/trips/trip';
import { defineResource, hidden, restPaths } from '../schema/define';
import { dateRange, day, money, picker, search } from '../schema/fields';
import { withStore } from '../schema/list/storeColumn';
import { lazyNamed } from '../ui/lazyNamed';

export const trips = defineResource({
  name: 'trips',
  area: 'trip',
  api: restPaths('/trips'),
  fields: {
    date: day(),
    status: TRIP_STATUS,
    total: money({ label: 'trips.total' }),
    cash: money(),
    banking: money(),
  },
  lists: [
    {
      path: TRIPS_PATH,
      feature: 'trips',
      menu: { group: 'orders', order: 15 },
      columns: [
        'code',
        'date',
        { field: 'driver', render: (trip) => withStore(trip.driver, trip) },
        { field: 'vehicle', sortBy: false },
        {
          field: 'stop_count',
          label: 'trips.recorded',
          render: (trip) => `${trip.recorded_count}/${trip.stop_count}`,
        },
        'total',
        'cash',
        hidden('banking'),
        'status',
      ],
      tabs: 'status',
      filters: {
        keyword: search({ label: 'fields.keyword' }),
        date: dateRange(),
        status: TRIP_STATUS,
        driver_id: picker('/common/get-driver-options'),
      },
      totals: [
        { field: 'total', label: 'trips.total' },
        { field: 'cash', label: 'fields.cash' },
        { field: 'banking', label: 'fields.banking' },
      ],
      isRowDeletable: (trip) => trip.closed_at === null,
      create: { Dialog: lazyNamed(() => import('../custom/selling/trips/TripDialog'), 'NewTripDialog') },
      edit: {
        path: `${TRIPS_PATH}/detail/:id`,
        Page: lazyNamed(() => import('../custom/selling/trips/TripPage'), 'TripPage'),
      },
    },
  ],
});

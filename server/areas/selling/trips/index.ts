import { z } from 'zod';
import { OLDER_DAYS } from '../../../../domain/trips';
import { sumOf } from '../../../db/expressions';
import { sheetOfExport, storeSheets } from '../../../http/export';
import { FlagField } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { optionsRoute, summed } from '../../../http/list-routes';
import type { Module } from '../../../http/modules';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { readRoute, type Route, writeRoute } from '../../../http/route';
import { chosenStore } from '../../../http/scope';
import { furtherChecks } from '../../../books';
import { documentCancelling } from '../../../documents';
import { printed } from '../../../papers';
import { accountOptions, authoredTables } from '../../access';
import { countRemarks } from '../../warehouse';
import { checkTrips, stopSheet } from './books';
import { closeTrip, recordStop } from './closing';
import { tripPapers, TripPrinting } from './paper';
import { createTrip, deleteTrip, refuseIfOnRoad, updateTrip } from './planning';
import { FIGURES, tripList, trips } from './queries';
import { SetAside, StopRecord, Trip, TripClosing, TripCreate, TripUpdate, WaitingOrder } from './schema';
import { setAside, setAsideRemarks, waitingOrders } from './waiting';

export { selectTrips } from './queries';

const path = '/trips';
const READERS = { permission: ['trip-list', 'driving-update'] } as const;
const OfStore = z.object({ store_id: IdFilter });

const routes: Route[] = [
  ...listRoutes(
    {
      ...READERS,
      path,
      name: 'listTrips',
      summary: 'A page of trips. Without `trip-list`, those that the caller drives',
      beside: true,
    },
    tripList,
    {
      title: 'trips',
      columns: [
        ['code', 'text'],
        ['date', 'day'],
        ['status', 'choice'],
        ['driver', 'text'],
        ['vehicle', 'text'],
        ['stop_count', 'number'],
        ['total', 'money'],
        ['cash', 'money'],
        ['banking', 'money'],
        ['closed_at', 'instant'],
      ],
    },
    summed({ total: sumOf(FIGURES.total), cash: sumOf(FIGURES.cash), banking: sumOf(FIGURES.banking) }),
  ),
  readRoute(
    {
      path: `${path}/waiting`,
      name: 'listWaitingOrders',
      summary: "A store's approved orders that wait for a trip",
      permission: 'trip-list',
      query: OfStore.extend({
        with_older: FlagField.optional().meta({ description: `Those of the last ${OLDER_DAYS} days too` }),
      }),
      data: z.array(WaitingOrder),
    },
    (context, { query }) =>
      waitingOrders(context, chosenStore(context.actor, query.store_id), Boolean(query.with_older)),
  ),
  readRoute(
    {
      path: `${path}/set-aside`,
      name: 'getSetAsideGoods',
      summary: "The goods that a store's trips bring back and the book lacks, which a count must leave out",
      permission: ['trip-list', 'inventory-list'],
      query: OfStore,
      data: SetAside,
    },
    (context, { query }) => setAside(context, chosenStore(context.actor, query.store_id)),
  ),
  optionsRoute(
    {
      path: '/common/get-driver-options',
      name: 'listDriverOptions',
      summary: 'Accounts that may drive, for a picker',
      permission: 'trip-list',
    },
    accountOptions({ holding: 'driving-update' }),
  ),
  ...recordRoutes({
    path,
    name: 'Trip',
    area: 'trip',
    data: Trip,
    read: { ...READERS, load: trips.load },
    create: { body: TripCreate, save: createTrip },
    update: { body: TripUpdate, save: updateTrip },
    remove: { summary: 'Delete an open trip that has delivered nothing', run: deleteTrip },
  }),
  printed(TripPrinting, tripPapers)({ ...READERS, path: `${path}/export-pdf`, name: 'printTrip' }),
  writeRoute(
    {
      method: 'POST',
      path: `${path}/record/:id`,
      name: 'recordTripStop',
      summary: "Record what happened at a stop. It posts nothing. Another's trip needs `trip-update`",
      permission: ['trip-update', 'driving-update'],
      body: StopRecord,
      data: Trip,
    },
    (context, { id, body }) => recordStop(context, id, body),
  ),
  writeRoute(
    {
      method: 'POST',
      path: `${path}/close/:id`,
      name: 'closeTrip',
      summary: "Post a trip's returns, receipts and empties: all or none. Money needs `takings-create`",
      permission: 'trip-update',
      body: TripClosing,
      data: Trip,
    },
    (context, { id, body }) => closeTrip(context, id, body),
  ),
];

export const tripModule: Module = {
  tag: 'trips',
  routes,
  plugs: [
    documentCancelling.plug(refuseIfOnRoad),
    countRemarks.plug(setAsideRemarks),
    furtherChecks.plug(checkTrips),
    authoredTables.plug('trips'),
    storeSheets.plug(sheetOfExport('exportTrips')),
    storeSheets.plug(stopSheet),
  ],
};

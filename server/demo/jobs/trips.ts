import type { Client, Saved } from '../client';
import { switchOn } from '../features';
import type { Job, Shop, Workday } from '../shop';
import { sellToAgent } from './selling';

interface Stop {
  order_id: number;
  remaining: number;
  details: (Saved & { quantity: number })[];
}

interface Trip extends Saved {
  stops: Stop[];
  containers: Saved[];
}

const TRUCKS = [
  { user: 'driver1', vehicle: '65C-123.45' },
  { user: 'driver2', vehicle: '65C-678.90' },
] as const;
const DAYS_WITH_TRIPS = 8;

/** Shares the waiting orders between the two trucks. */
async function loadTrucks({ id: store_id, staff }: Shop): Promise<{ trip: Trip; driver: Client }[]> {
  const waiting = await staff.keeper.get<Saved[]>(`/trips/waiting?store_id=${store_id}`);
  const loaded = [];
  for (const [index, { user, vehicle }] of TRUCKS.entries()) {
    const order_ids = waiting.filter((_, place) => place % TRUCKS.length === index).map(({ id }) => id);
    if (order_ids.length === 0) continue;
    const { id: driver_id, name: driver } = await staff[user].get<Saved & { name: string }>('/auth/get-user');
    const trip = await staff.keeper.post<Trip>('/trips', { driver, driver_id, vehicle, order_ids });
    loaded.push({ trip, driver: staff[user] });
  }
  return loaded;
}

/** Yesterday one shop was shut. Today the first stop refuses a case and pays for some of the rest. */
function outcomeAt({ daysLeft }: Workday, { order_id, remaining, details }: Stop, isFirst: boolean): object {
  if (!isFirst || daysLeft > 1) return { order_id };
  if (daysLeft === 1) return { order_id, failed: true, note: 'Cửa hàng đóng cửa' };
  const returned = details
    .slice(0, 1)
    .map(({ id, quantity }) => ({ order_detail_id: id, quantity: Math.min(quantity, 1) }));
  return { order_id, returned, collected: Math.min(remaining, 2_000_000) };
}

/** In the last days two trucks deliver the depot's orders. Today's are still on the road. */
export const runTrips: Job = async (day) => {
  const { shop, shops, daysLeft } = day;
  if (shop !== shops[0] || daysLeft > DAYS_WITH_TRIPS) return;
  if (daysLeft === DAYS_WITH_TRIPS) await switchOn(shop, 'trips');
  if (daysLeft <= 1) for (let left = 2; left > 0; left--) await sellToAgent(day);
  for (const [truck, { trip, driver }] of (await loadTrucks(shop)).entries()) {
    const stops = trip.stops.map((stop, place) => outcomeAt(day, stop, truck + place === 0));
    if (daysLeft > 0) await shop.staff.owner.post(`/trips/close/${trip.id}`, { stops });
    else if (truck === 0) {
      const empties = trip.containers.slice(0, 1).map(({ id }) => ({ container_id: id, quantity: 2 }));
      await driver.post(`/trips/record/${trip.id}`, { ...stops[0], empties });
    }
  }
};

import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Dong } from '../../../../domain/money';
import { dataProvider } from '../../../providers/dataProvider';
import { useToast } from '../../../providers/useApi';
import type { Return } from './returnLine';

/** A return that has just been made for an exchange, with what it refunded in cash. */
export interface Exchange {
  code: string;
  agency_id: number;
  cash: Dong;
}

/** A cashier's way from the counter to a return and back. It belongs to the tab, and outlasts a reload. */
interface Trip {
  order_id: number;
  isExchange: boolean;
  /** Noted while it is a draft, so that looking at an earlier return pays for nothing. */
  return_id?: number;
  made?: Exchange;
}

const KEY = 'sokho.counter_trip';

function readTrip(): Trip | null {
  return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Trip | null;
}

export function leaveCounterToReturn(trip: Trip): void {
  sessionStorage.setItem(KEY, JSON.stringify(trip));
}

/** Ends the trip. */
export function takeExchange(): Exchange | undefined {
  const made = readTrip()?.made;
  sessionStorage.removeItem(KEY);
  return made;
}

async function exchangeOf({ id, code, agency_id, refunded }: Return): Promise<Exchange> {
  const paid = refunded > 0 && (await dataProvider.read('/abilities/refundable/{id}', { path: { id } }));
  return { code, agency_id, cash: paid ? paid.data.funds.cash : 0 };
}

/** Leads back to the counter once the return that began there is approved. */
export function useWayBackToCounter(saved: Return | undefined): void {
  const navigate = useNavigate();
  const toast = useToast();

  async function follow(): Promise<void> {
    const trip = readTrip();
    if (!saved || !trip || trip.order_id !== saved.order_id) return;
    if (saved.status === 'draft') return leaveCounterToReturn({ ...trip, return_id: saved.id });
    if (saved.status !== 'approved' || saved.id !== trip.return_id) return;
    if (trip.isExchange) leaveCounterToReturn({ ...trip, made: await exchangeOf(saved) });
    await navigate(`/counter?store_id=${saved.store_id}`);
  }

  const start = useEffectEvent(() => void follow().catch(toast.failure));
  useEffect(() => start(), [saved?.id, saved?.status]);
}

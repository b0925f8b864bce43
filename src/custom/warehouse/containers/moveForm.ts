import { scale } from '../../../../domain/arithmetic';
import type { MoveType } from '../../../../domain/containers';
import type { Day } from '../../../../domain/dates';
import type { PaymentMethod } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import type { Access } from '../../../providers/access';
import type { BodyOf } from '../../../providers/apiTypes';
import type { PartyField } from '../../../editor/useParty';

/** Whose containers move: a party's, or the store's own empties. */
export type Holder = PartyField | 'own';

export interface MoveValues {
  store_id: number;
  holder: Holder;
  agency_id: number | null;
  supplier_id: number | null;
  to_store_id: number | null;
  container_id: number | null;
  type: MoveType;
  /** The signs of `quantity` and `deposit`, which are typed without one. */
  direction: -1 | 1;
  deposit_way: -1 | 0 | 1;
  quantity: number | null;
  deposit: Dong | null;
  is_charged: 0 | 1;
  charge: Dong | null;
  from_deposit: boolean;
  payment_method: PaymentMethod;
  date: Day | null;
  note: string;
}

export interface Held {
  quantity: number;
  deposit: Dong;
  is_default?: boolean;
}

export function mayPay({ can }: Access, holder: Holder): boolean {
  return can(holder === 'agency_id' ? 'takings-create' : 'abilities-create');
}

/** What this user may enter for a holder, the usual first. */
export function typesFor(access: Access, holder: Holder): MoveType[] {
  const { can, isSalesStaff } = access;
  if (isSalesStaff) return [];
  if (holder === 'own') return can('inventory-create') ? ['adjustment', 'transfer'] : [];
  const counted: MoveType[] = can('inventory-create') || mayPay(access, holder) ? ['handover'] : [];
  return can('debt-update') ? [...counted, 'loss', 'opening'] : counted;
}

const whole = (typed: number | null): number => (Number.isSafeInteger(typed) ? (typed ?? 0) : 0);

export function signedQuantity({ type, direction, quantity }: MoveValues): number {
  const sign = { handover: direction, adjustment: direction, opening: 1, loss: -1, transfer: -1 }[type];
  return sign * whole(quantity);
}

export function signedDeposit(values: MoveValues, held: Held): Dong {
  const { type, deposit_way, deposit, is_charged, charge, from_deposit } = values;
  if (type === 'loss') return is_charged && from_deposit ? -Math.min(whole(charge), held.deposit) : 0;
  return whole(deposit) * (type === 'opening' ? 1 : type === 'handover' ? deposit_way : 0);
}

/** A refund is at the rate that was paid. A deposit is for the containers that go out, or else for those held. */
export function usualDeposit(values: MoveValues, held: Held, each: Dong): Dong | null {
  const { type, deposit_way } = values;
  const moved = signedQuantity(values);
  if (type !== 'handover' || deposit_way === 0) return null;
  // The walk-in agent's balance says nothing of one customer.
  if (held.is_default)
    return Math.min(Math.abs(moved || 1) * each, deposit_way < 0 ? held.deposit : Infinity) || null;
  if (deposit_way > 0)
    return Math.max(moved > 0 ? moved * each : (held.quantity + moved) * each - held.deposit, 0) || null;
  const isPart = moved < 0 && -moved < held.quantity;
  return (isPart ? scale(held.deposit, -moved, held.quantity) : held.deposit) || null;
}

export function usualCharge({ quantity }: MoveValues, each: Dong): Dong | null {
  return whole(quantity) * each || null;
}

export function toBody(
  values: MoveValues,
  held: Held,
  fund_id: number | undefined,
): BodyOf<'/container-moves'> {
  const { store_id, holder, type, container_id, payment_method, date, note } = values;
  const deposit = signedDeposit(values, held);
  return {
    store_id,
    type,
    date,
    note,
    container_id: container_id ?? 0,
    quantity: signedQuantity(values),
    ...(holder !== 'own' && { [holder]: values[holder] }),
    ...(type === 'transfer' && { to_store_id: values.to_store_id }),
    ...(type === 'loss' && values.is_charged && { charge: values.charge, from_deposit: deposit < 0 }),
    ...(deposit !== 0 && { deposit }),
    ...(deposit !== 0 && type === 'handover' && { payment_method, fund_id }),
    // The money comes straight back, so any fund ends as it was.
    ...(deposit !== 0 && type === 'loss' && { payment_method: 'cash' }),
  };
}

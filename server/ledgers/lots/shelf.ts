import { sumBy } from '../../../domain/arithmetic';
import { lotKey, type LotName, type LotPart, nameKey } from '../../../domain/lots';
import type { Milli } from '../../../domain/quantity';
import type { Row } from '../../db/types';
import type { Holding } from '../holdings';

export interface Lot extends LotPart {
  /** A new lot has none yet. */
  id?: number;
}

/** What an entry says besides its lot and quantity. */
export type Cause = Pick<Row<'lot_entries'>, 'document_id' | 'date' | 'is_reversal' | 'line_id' | 'movement'>;

/** One product's lots while a document is posted. */
export interface Shelf {
  holding: Holding;
  /** The product's quantity so far. */
  stock: Milli;
  /** In the order of their first arrival. */
  lots: Lot[];
  changes: { cause: Cause; lot: Lot; quantity: Milli }[];
}

export function unnamed({ stock, lots }: Shelf): Milli {
  return stock - sumBy(lots, (lot) => lot.quantity);
}

/** A choice may give just a name, or just a date. */
export function isChosen(lot: LotName, choice: LotName): boolean {
  return (
    (choice.lot === null || nameKey(choice) === nameKey(lot)) &&
    (choice.expires_on ?? lot.expires_on) === lot.expires_on
  );
}

/** Those without a date come last, and those of one date stay in their order. */
export function byExpiry<Some extends LotName>(lots: readonly Some[]): Some[] {
  const dayOf = ({ expires_on }: LotName): number => Date.parse(expires_on ?? '9999-12-31');
  return lots.toSorted((a, b) => dayOf(a) - dayOf(b));
}

/** The lot of just this name and date, which is made if it is new. */
export function lotOf(shelf: Shelf, name: LotName): Lot {
  const known = shelf.lots.find((lot) => lotKey(lot) === lotKey(name));
  if (known) return known;
  const lot = { lot: name.lot, expires_on: name.expires_on, quantity: 0 };
  shelf.lots.push(lot);
  return lot;
}

export function enter(shelf: Shelf, cause: Cause, lot: Lot, quantity: Milli): void {
  if (quantity === 0) return;
  lot.quantity += quantity;
  shelf.changes.push({ cause, lot, quantity });
}

/** The lot that someone has typed. A known name needs no date, unless it fits several lots. */
export function typedLot(shelf: Shelf, name: LotName): Lot | undefined {
  if (name.expires_on !== null) return lotOf(shelf, name);
  const named = shelf.lots.filter((lot) => isChosen(lot, name));
  const held = named.filter((lot) => lot.quantity > 0 || shelf.changes.some((change) => change.lot === lot));
  const fitting = held.length > 0 ? held : named;
  if (fitting.length > 1) return fitting.find((lot) => lot.expires_on === null);
  return fitting[0] ?? lotOf(shelf, name);
}

/** Takes from each lot in turn, and gives what they lacked. */
export function take(shelf: Shelf, cause: Cause, lots: readonly Lot[], wanted: Milli): Milli {
  let left = Math.max(wanted, 0);
  for (const lot of lots) {
    const taken = Math.min(left, Math.max(lot.quantity, 0));
    enter(shelf, cause, lot, -taken);
    left -= taken;
  }
  return left;
}

/** The lots that have grown in this posting. */
export function arrivedLots({ lots, changes }: Shelf): Lot[] {
  const growth = (lot: Lot): Milli => sumBy(changes, (change) => (change.lot === lot ? change.quantity : 0));
  return lots.filter((lot) => growth(lot) > 0);
}

import type { Permission } from './permissions';
import { type Milli, multiplyQuantity, ONE, type Unit } from './quantity';

/** What a move is. The first three may have a party; an `adjustment` and a `transfer` are of the store's own empties. */
export const MOVE_TYPES = ['handover', 'loss', 'opening', 'adjustment', 'transfer'] as const;
export type MoveType = (typeof MOVE_TYPES)[number];

/** The voucher category of deposits, which never counts in profit. */
export const DEPOSIT_CATEGORY = 'Tiền cược vỏ';

/** Whether someone may take a move back: each needs the rights over what it changed, and no others. */
export function mayCancelMove(
  can: (permission: Permission) => boolean,
  { type, hasParty, hasVoucher }: { type: MoveType; hasParty: boolean; hasVoucher: boolean },
): boolean {
  if (!hasParty) return can('inventory-delete');
  if (hasVoucher && !can('abilities-delete')) return false;
  return type === 'handover' ? can('inventory-delete') || can('abilities-delete') : can('debt-delete');
}

/** Empties that come back with an order. */
export interface Empties {
  container_id: number;
  quantity: number;
}

/** The whole containers on a line, once so much of it has come back. */
export function containersOn(line: { base_quantity: Milli; factor: Milli }, returned: Milli = 0): number {
  return Math.floor(Math.max(line.base_quantity - returned, 0) / line.factor);
}

/** What a combo's part comes in: the largest container that its quantity fills exactly. */
export function packingOf(
  units: readonly (Unit & { container_id: number | null })[],
  quantity: Milli,
): { container_id: number | null; container_factor: Milli | null } {
  const unit =
    filledCrates(units, { quantity, factor: ONE })?.unit ?? units.find(({ factor }) => factor === ONE);
  return unit?.container_id
    ? { container_id: unit.container_id, container_factor: unit.factor }
    : { container_id: null, container_factor: null };
}

/** The largest unit with a container that these goods fill exactly, if it is larger than their own. */
export function filledCrates<Packed extends Unit & { container_id?: number | null }>(
  units: readonly Packed[],
  goods: { quantity: Milli; factor: Milli },
): { unit: Packed; quantity: Milli } | undefined {
  const base = multiplyQuantity(goods.quantity, goods.factor);
  const [unit] = units
    .filter(({ container_id, factor }) => container_id && factor > goods.factor && base % factor === 0)
    .toSorted((a, b) => b.factor - a.factor);
  return unit && base > 0 ? { unit, quantity: (base / unit.factor) * ONE } : undefined;
}

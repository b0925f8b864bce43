import { type Day, formatDay } from './dates';
import type { Milli } from './quantity';
import { uniqueKey } from './text';

/** A lot is known by its name, its last good day, or both. Goods with neither are in the unnamed lot. */
export interface LotName {
  lot: string | null;
  expires_on: Day | null;
}

export interface LotPart extends LotName {
  /** In the base unit. */
  quantity: Milli;
}

export const UNNAMED_LOT: LotName = { lot: null, expires_on: null };

export const MOST_WARNING_DAYS = 730;

export function namesLot({ lot, expires_on }: Partial<LotName>): boolean {
  return Boolean(lot || expires_on);
}

/** A name is copied from a box, so neither case nor spaces tell two lots apart. */
export function nameKey({ lot }: LotName): string {
  return uniqueKey(lot ?? '').replace(/\s/g, '');
}

export function lotKey(name: LotName): string {
  return `${name.expires_on} ${nameKey(name)}`;
}

/** Goods may be sold on their last day. */
export function isExpired({ expires_on }: Pick<LotName, 'expires_on'>, day: Day): boolean {
  return expires_on !== null && expires_on < day;
}

/** As papers have it, in Vietnamese. */
export function printedLot({ lot, expires_on }: LotName): string {
  const parts = [lot && `Lô ${lot}`, expires_on && `HSD ${formatDay(expires_on)}`];
  return parts.filter(Boolean).join(', ') || 'Chưa có lô';
}

/** In any language: `L2409 (31-03-2027)`. */
export function lotLabel({ lot, expires_on }: LotName): string {
  const day = expires_on && formatDay(expires_on);
  return lot && day ? `${lot} (${day})` : (lot ?? day ?? '');
}

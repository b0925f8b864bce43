import type { Day } from '../../../domain/dates';
import type { BodyOf } from '../../providers/apiTypes';

type Terms = BodyOf<'/price-changes'>;

export const WAYS = ['raise', 'lower', 'price', 'vat'] as const;
export const ROUNDINGS = [1, 100, 500, 1_000] as const;

export interface ChangeValues {
  store_id: number;
  way: (typeof WAYS)[number];
  /** Never negative: `way` gives the direction. */
  percent: number | null;
  round_to: (typeof ROUNDINGS)[number];
  price: number | null;
  vat: number | null;
  date: Day | null;
}

/** Only what belongs to the chosen way, though the form remembers what was typed for the others. */
export function termsOf({ way, percent, round_to, price, vat, date }: ChangeValues): Terms {
  if (way === 'price') return { price, date };
  if (way === 'vat') return { vat, date };
  return { percent: Number(percent) * (way === 'lower' ? -1 : 1), round_to, date };
}

import { distinct } from '../../../domain/collections';
import type { Language } from '../../../domain/languages';
import { message, translate } from '../../messages/translate';

/** A figure that is not what the books say it should be. */
export interface Difference {
  store_id: number;
  /** The product, party, day or document concerned. */
  subject: string;
  check: string;
  stored: string | number | null;
  expected: string | number | null;
}

export function describeDifference(language: Language, found: Difference): string {
  const figures = { stored: String(found.stored), expected: String(found.expected) };
  return translate(language, message('books_differ', { ...found, ...figures }));
}

type Figures = Record<string, string | number | null>;

/** A figure that one side lacks counts as 0. */
export function compare(
  where: Pick<Difference, 'store_id' | 'subject'>,
  stored: Figures,
  expected: Figures,
): Difference[] {
  return distinct([...Object.keys(stored), ...Object.keys(expected)])
    .filter((check) => (stored[check] ?? 0) !== (expected[check] ?? 0))
    .map((check) => ({ ...where, check, stored: stored[check] ?? 0, expected: expected[check] ?? 0 }));
}

export function addTo(figures: Record<string, number>, amounts: Record<string, number>): void {
  for (const [name, amount] of Object.entries(amounts)) figures[name] = (figures[name] ?? 0) + amount;
}

import { sumBy } from '../../../../domain/arithmetic';
import type { BodyOf, Schemas } from '../../../providers/apiTypes';

export type Clash = Schemas['JoinClash'];
export type Candidate = Clash['candidates'][number];
export type Settlement = NonNullable<BodyOf<'/stores/{id}/join'>['settlements']>[number];

/** The user's choices, by `keyOf`. */
export type Choices = Record<string, Pick<Settlement, 'same_as' | 'use_joining'>>;

export const keyOf = ({ entity, id }: Pick<Clash, 'entity' | 'id'>): string => `${entity} ${id}`;

export function outcomeOf(clash: Clash, choices: Choices): Choices[string] {
  return choices[keyOf(clash)] ?? { same_as: clash.same_as };
}

/** By the key of a kept record, the clash that becomes one with it. */
export function claimsOf(clashes: readonly Clash[], choices: Choices): Map<string, Clash> {
  return new Map(
    clashes.flatMap((clash) => {
      const id = outcomeOf(clash, choices).same_as;
      return id === null ? [] : [[keyOf({ ...clash, id }), clash]];
    }),
  );
}

/** The choices that still have their clash and their candidate, which a change to either store may have taken. */
export function settlementsOf(clashes: readonly Clash[], choices: Choices): Settlement[] {
  return clashes.flatMap((clash) => {
    const choice = choices[keyOf(clash)];
    const stands =
      choice?.same_as === null || clash.candidates.some((one) => one.can_merge && one.id === choice?.same_as);
    return choice && stands ? { entity: clash.entity, id: clash.id, ...choice } : [];
  });
}

/** Open clashes that only a code parts from one record of the same name or barcode. */
export function likelyMatches(clashes: readonly Clash[], choices: Choices): Choices {
  const claimed = new Set(claimsOf(clashes, choices).keys());
  const likely: Choices = {};
  for (const clash of clashes) {
    if (clash.entity !== 'product' || clash.same_as !== null || keyOf(clash) in choices) continue;
    const [only, second] = clash.candidates.filter(
      ({ can_merge, reasons, differences }) =>
        can_merge &&
        differences.every(({ field }) => field === 'name') &&
        (reasons.includes('name') || reasons.includes('barcode')),
    );
    const key = only && !second && keyOf({ ...clash, id: only.id });
    if (!key || claimed.has(key)) continue;
    claimed.add(key);
    likely[keyOf(clash)] = { same_as: only.id };
  }
  return likely;
}

/** A preview's counts of records, as the choices change them. */
export function countsWith(plan: Schemas['JoinPlan'], choices: Choices): Schemas['JoinPlan'] {
  const gained = (...entities: string[]): number =>
    sumBy(
      plan.clashes.filter(({ entity }) => entities.includes(entity)),
      (clash) => Number(outcomeOf(clash, choices).same_as !== null) - Number(clash.same_as !== null),
    );
  const [products, parties] = [gained('product'), gained('agent', 'supplier')];
  return {
    ...plan,
    matched_products: plan.matched_products + products,
    added_products: plan.added_products - products,
    matched_parties: plan.matched_parties + parties,
    added_parties: plan.added_parties - parties,
  };
}

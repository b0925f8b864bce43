import { sumBy } from '../../domain/arithmetic';

export interface Random {
  chance(probability: number): boolean;
  /** A whole number, both ends included. */
  between(min: number, max: number): number;
  /** A whole number whose average is `mean`. */
  around(mean: number): number;
  pick<Item>(items: readonly Item[], weightOf?: (item: Item) => number): Item;
}

const MODULUS = 2_147_483_647;

/** Park and Miller's generator: the same seed tells the same story. */
export function createRandom(seed: number): Random {
  let state = seed;
  const next = (): number => (state = (state * 48_271) % MODULUS) / MODULUS;
  return {
    chance: (probability) => next() < probability,
    between: (min, max) => min + Math.floor(next() * (max - min + 1)),
    around: (mean) => Math.floor(mean * (0.5 + next()) + next()),
    pick(items, weightOf = () => 1) {
      let left = next() * sumBy(items, weightOf);
      const item = items.find((candidate) => (left -= weightOf(candidate)) < 0);
      if (item === undefined) throw new Error('Nothing to pick from.');
      return item;
    },
  };
}

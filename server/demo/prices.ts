import { scale } from '../../domain/arithmetic';
import type { Dong } from '../../domain/money';
import type { GoodsPlan } from './cast/catalogue';

/** A percentage of an amount, rounded to a step as people round prices and payments. */
export function share(amount: Dong, percent: number, step: Dong): Dong {
  return scale(amount, percent, 100 * step) * step;
}

/** What the supplier asks for a case. It rises twice in the year. */
export function caseCost({ casePrice, popularity }: GoodsPlan, age: number): Dong {
  return share(casePrice, 81 + popularity + Math.floor(age / 130), 500);
}

import { sumBy } from './arithmetic';
import { distinct } from './collections';
import type { Milli } from './quantity';

/** How many whole times goods earn a gift. Each product has its own `per`, since one may have been converted. */
export function timesEarned(goods: readonly { quantity: Milli; per: Milli }[]): number {
  const pers = distinct(goods.map(({ per }) => per));
  const common = pers.reduce((product, per) => product * BigInt(per), 1n);
  const parts = pers.map((per) => {
    const quantity = sumBy(goods, (some) => (some.per === per ? some.quantity : 0));
    return (BigInt(quantity) * common) / BigInt(per);
  });
  return Number(parts.reduce((total, part) => total + part, 0n) / common);
}

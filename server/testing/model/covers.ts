import { ratio, total } from './amounts';
import type { Move } from './stock';

/** By the place of each arrival among the entries, what its cover added to the cost of a sale's goods. */
export function coversOf(entries: Move[], sale: Move[], product: number) {
  const isOwn = ({ entry }: Pick<Move, 'entry'>) => sale.some((move) => move.entry === entry);
  const shortages: Pick<Move, 'entry' | 'quantity'>[] = [];
  const costs = new Map<number, number>();
  let held = 0;
  for (const { entry, undoes, quantity, cover } of entries.filter((one) => one.product === product)) {
    const covered = Math.max(Math.min(quantity, -held), 0);
    held += quantity;
    if (quantity < 0 && held < 0) shortages.push({ entry, quantity: Math.min(-quantity, -held) });
    const upTo = (part: number) => -Math.sign(cover.value) * ratio(Math.abs(cover.value), part, covered);
    let used = 0;
    for (const shortage of [...shortages.filter((one) => one.entry === undoes), ...shortages]) {
      const taken = Math.min(shortage.quantity, covered - used);
      if (cover && isOwn(shortage))
        costs.set(entry, (costs.get(entry) ?? 0) + upTo(used + taken) - upTo(used));
      shortage.quantity -= taken;
      used += taken;
    }
  }
  const sold = total(sale, (move) => (move.product === product ? -move.quantity : 0));
  return { costs, quantity: sold - total(shortages.filter(isOwn), ({ quantity }) => quantity) };
}

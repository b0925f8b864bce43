import { formatMilli, type Unit } from '../../../../domain/quantity';
import type { Context } from '../../../http/context';
import { inChunks } from '../../../http/siblings';
import { found } from '../../../messages/refusals';
import { type ItemRow, unitNamed, updateProduct } from '../products';
import { pairsOf, type Plan } from './plan';

export const sizedName = ({ name, factor }: Unit): string => `${name} (${formatMilli(factor)})`;

async function nameBySize(context: Context, { row, alt_units }: ItemRow, other: ItemRow): Promise<void> {
  const differs = ({ name, factor }: Unit): boolean =>
    (unitNamed(other.alt_units, name)?.factor ?? factor) !== factor;
  if (!alt_units.some(differs)) return;
  await updateProduct(context, row.id, {
    alt_units: alt_units.map((unit) => (differs(unit) ? { ...unit, name: sizedName(unit) } : unit)),
  });
}

/**
 * A carton of 12 and one of 24 both stay, each with its prices and barcode. Neither keeps the plain name, so that a
 * label or a queued sale that still says it is refused instead of being taken for the other size.
 */
export async function separateSizes(context: Context, { fates, catalogues }: Plan): Promise<void> {
  await inChunks([...pairsOf(fates, 'product')], async (pairs) => {
    for (const [id, keptId] of pairs) {
      const [joining, kept] = [found(catalogues.joining.get(id)), found(catalogues.kept.get(keptId))];
      await nameBySize(context, joining, kept);
      await nameBySize(context, kept, joining);
    }
  });
}

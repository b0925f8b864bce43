import { uniqueKey } from '../../../../domain/text';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { found } from '../../../messages/refusals';
import { parties, saveParties } from '../parties';
import { barcodesOf, type ItemRow, products, unitNamed, updateProduct } from '../products';
import { SHARED_LISTS } from '../sharing';
import type { Fate, Plan } from './plan';
import { sizedName } from './unit-sizes';

// A merged record has the kept side's details. Where the user chose the other's, they are then saved as an edit.

async function restoreProduct(
  context: Context,
  { row, alt_units, components }: ItemRow,
  fate: Fate,
): Promise<void> {
  const merged = await products.load(context, row.id);
  const own = barcodesOf({ ...row, alt_units });
  // One that a third product has stays that one's.
  const isFree = (barcode: string): boolean =>
    !fate.lost_barcodes.includes(barcode) || barcodesOf(merged).includes(barcode);
  const barcodeOf = (wanted: string | null | undefined, present: string | null): string | null =>
    wanted && isFree(wanted) ? wanted : present && own.includes(present) ? null : present;
  const formerOf = ({ name }: { name: string }) =>
    unitNamed(alt_units, name) ?? alt_units.find((unit) => uniqueKey(sizedName(unit)) === uniqueKey(name));
  await updateProduct(context, row.id, {
    name: row.name,
    ...(fate.entry.facts.some(({ field }) => field === 'vat') && { vat: row.vat }),
    barcode: barcodeOf(row.barcode, merged.barcode ?? null),
    alt_units: merged.alt_units.map((unit) => ({
      ...unit,
      barcode: barcodeOf(formerOf(unit)?.barcode, unit.barcode),
    })),
    code_unit: merged.alt_units.find((unit) => formerOf(unit)?.unit_id === row.code_unit_id)?.name ?? null,
    components: components.map((part) => pick(part, ['product_id', 'quantity'])),
  });
}

export async function restoreDetails(context: Context, { fates, catalogues }: Plan): Promise<void> {
  for (const fate of fates.filter(({ usesJoining }) => usesJoining)) {
    const { entity, entry } = fate;
    const facts = Object.fromEntries(
      entry.facts.map(({ field, value, key }) => [field, typeof key === 'number' ? key : value]),
    );
    if (entity === 'product')
      await restoreProduct(context, found(catalogues.joining.get(entry.shared_id)), fate);
    else if (entity === 'agent' || entity === 'supplier') {
      const { id, store_id, code, name } = await parties[entity].load(context, entry.id);
      await saveParties(context, entity, store_id, [{ id, code, name, ...facts }]);
    } else await found(SHARED_LISTS.find((list) => list.entity === entity)).update(context, entry.id, facts);
  }
}

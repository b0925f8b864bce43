import { LIMITS } from '../../../../../domain/limits';
import { formatQuantity, multiplyQuantity, ONE, toMilli, type Unit } from '../../../../../domain/quantity';
import { uniqueKey } from '../../../../../domain/text';
import { type Note, note, type Notes, shortened } from '../../../../intake/notes';
import { inBatches } from '../../../../intake/pace';
import { placeOf, type RowChange } from '../../../catalogue';
import type { Catalogue, Known } from '../products/catalogue';
import type { PriceRow } from './format';

/** A product, and the unit that its code stands for. */
type Match = { product: Known; unit?: string };

/** A code may be a barcode, as that of each of KiotViet's further units has become. */
function finder({ byCode, byName }: Catalogue): (row: PriceRow) => Match | Note {
  const byBarcode = new Map<string, Match>();
  for (const product of byCode.values())
    for (const { barcode, name: unit } of [{ ...product, name: undefined }, ...product.units])
      if (barcode) byBarcode.set(uniqueKey(barcode), { product, unit });

  return ({ row, product_code: code, product_name: name }) => {
    const unknown = (value: string): Note =>
      note(row, 'product_not_found', undefined, { value: shortened(value) });
    if (code) {
      const product = byCode.get(uniqueKey(code));
      return product ? { product } : (byBarcode.get(uniqueKey(code)) ?? unknown(code));
    }
    if (!name) return note(row, 'required', 'product_code');
    const [product, other] = byName.get(uniqueKey(name)) ?? [];
    if (other) return note(row, 'name_is_shared', undefined, { name: shortened(name) });
    return product ? { product } : unknown(name);
  };
}

function changeOf(
  { row, min_quantity = 0, min_unit, listed_price = 0, ...own }: PriceRow,
  { product, unit: coded }: Match,
): RowChange | Note {
  const units: Unit[] = [{ name: product.unit, factor: ONE }, ...product.units];
  const named = (wanted: string): Unit | Note =>
    units.find(({ name }) => uniqueKey(name) === uniqueKey(wanted)) ??
    note(row, 'unknown_unit', undefined, { product: product.name, unit: shortened(wanted) });
  const unit = named(own.unit ?? coded ?? product.unit);
  if ('key' in unit) return unit;
  const counting = min_unit ? named(min_unit) : unit;
  if ('key' in counting) return counting;
  const minimum = multiplyQuantity(min_quantity, counting.factor);
  if (minimum > toMilli(LIMITS.quantity))
    return note(row, 'max_value', 'min_quantity', { max: formatQuantity(LIMITS.quantity) });
  return { product_id: product.id, unit: unit.name, min_quantity: minimum, price: listed_price };
}

/** What each row with a price sets. */
export async function changesIn(
  rows: readonly PriceRow[],
  catalogue: Catalogue,
  { problems }: Notes,
): Promise<RowChange[]> {
  const find = finder(catalogue);
  const firstRows = new Map<string, number>();
  const changes: RowChange[] = [];
  await inBatches(
    rows.filter(({ listed_price }) => listed_price !== undefined),
    (batch) => {
      for (const row of batch) {
        const match = find(row);
        const change = 'key' in match ? match : changeOf(row, match);
        if ('key' in change) {
          problems.push(change);
          continue;
        }
        const first = firstRows.get(placeOf(change));
        if (first) problems.push(note(row.row, 'price_row_repeats', undefined, { first }));
        else firstRows.set(placeOf(change), row.row);
        changes.push(change);
      }
    },
  );
  return changes;
}

import { groupBy } from '../../../../../domain/collections';
import { uniqueKey } from '../../../../../domain/text';
import { type Matches, settleMatches, type Sought } from '../matching/questions';
import type { Notes } from '../../../../intake/notes';
import { inBatches } from '../../../../intake/pace';
import { type Job, repeatChecker } from '../plan';
import type { Catalogue, Known } from './catalogue';
import type { ProductRow } from './fields';
import { isUnitRow, USUAL_UNITS } from './items';

/** Finds each row's stored product: by its code, or without one by its name and unit, or else by asking. */
export async function matchProducts(
  job: Job,
  rows: readonly ProductRow[],
  { byCode, byName }: Catalogue,
  notes: Notes,
): Promise<Matches<Known>> {
  const isFirst = repeatChecker(notes);
  const codes = new Set(rows.flatMap(({ product_code }) => (product_code ? uniqueKey(product_code) : [])));
  const uncoded = groupBy(
    rows.filter(({ product_code }) => !product_code),
    ({ product_name = '' }) => uniqueKey(product_name),
  );

  function exactMatches({ row, product_code, product_name = '', unit }: ProductRow): Known[] | undefined {
    if (product_code) {
      const known = byCode.get(uniqueKey(product_code));
      return isFirst(row, 'product_code', uniqueKey(product_code)) ? (known ? [known] : []) : undefined;
    }
    if (!product_name || !isFirst(row, 'product_name', uniqueKey(`${product_name}\n${unit ?? ''}`)))
      return undefined;
    const key = uniqueKey(product_name);
    const namesakes = (byName.get(key) ?? []).filter(({ code }) => !codes.has(uniqueKey(code)));
    const alike = namesakes.filter((known) => uniqueKey(known.unit) === uniqueKey(unit ?? USUAL_UNITS.goods));
    const takesAnyUnit = !unit && alike.length === 0 && uncoded.get(key)?.length === 1;
    return takesAnyUnit ? namesakes : alike;
  }

  const sought: Sought<Known>[] = [];
  await inBatches(rows, (batch) => {
    for (const cells of batch) {
      const { row, product_code: code, product_name: name = '', unit = '', barcode } = cells;
      const exact = exactMatches(cells);
      if (exact && !isUnitRow(cells)) sought.push({ row, code, name, detail: unit, marks: [barcode], exact });
    }
  });
  const stored = [...byCode.values()];
  const traitsOf = ({ unit, barcode }: Known) => ({ detail: unit, marks: [barcode] });
  return settleMatches(job, { subject: 'product', sought, stored, traitsOf }, notes);
}

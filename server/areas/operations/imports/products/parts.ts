import { LIMITS } from '../../../../../domain/limits';
import { fromMilli, type Milli, multiplyQuantity, ONE } from '../../../../../domain/quantity';
import { uniqueKey } from '../../../../../domain/text';
import { PREFERRED_UNITS } from '../../../catalogue';
import { note, type Note, type Notes } from '../../../../intake/notes';
import { barcodeHolder, type Catalogue } from './catalogue';
import type { ProductRow } from './fields';
import type { Item } from './items';

/** What each code of the file stands for: so many base units of a product. */
export type Codes = Map<string, { item: Item; factor: Milli }>;

/** KiotViet shows a unit's stock rounded to two decimals or more. */
const ROUNDING = 0.01;

/** Gives the stored product that the row brings into the import, if the file has no row for it. */
export function attachUnit(
  row: ProductRow,
  codes: Codes,
  catalogue: Catalogue,
  notes: Notes,
): Item | undefined {
  const { base_code = '', unit, factor = ONE } = row;
  const current = catalogue.byCode.get(uniqueKey(base_code));
  const inFile = codes.get(uniqueKey(base_code));
  const item =
    inFile?.item ??
    (current && { ...current, row: { row: row.row }, current, barcode: undefined, units: [] });
  if (!item) notes.problems.push(note(row.row, 'code_not_found', 'base_code', { code: base_code }));
  if (!unit) notes.problems.push(note(row.row, 'required', 'unit'));
  if (factor === 0) notes.problems.push(note(row.row, 'above_value', 'factor', { min: 0 }));
  if (!item || !unit) return undefined;

  const inBaseUnits = multiplyQuantity(factor, inFile?.factor ?? ONE);
  const target: Item = item;
  const stored = target.current?.units.find(({ name }) => uniqueKey(name) === uniqueKey(unit));
  target.units.push({
    row: row.row,
    name: unit,
    factor: inBaseUnits,
    price: row.sale_price,
    // A unit has no code of its own here. As its barcode, the code that the staff know still finds it.
    barcode: row.barcode ?? (stored?.barcode ? undefined : row.product_code),
  });
  if (!inFile) codes.set(uniqueKey(base_code), { item, factor: ONE });
  if (row.product_code) codes.set(uniqueKey(row.product_code), { item, factor: inBaseUnits });
  const baseStock = target.row.stock_quantity ?? 0;
  if (row.stock_quantity && Math.abs(row.stock_quantity - baseStock / fromMilli(inBaseUnits)) > ROUNDING)
    notes.warnings.push(note(row.row, 'unit_stock_ignored', undefined, { code: base_code }));
  return inFile ? undefined : item;
}

/** The file's units join those that the product has. */
export function checkUnits({ row, name: product, unit, units, current }: Item, { problems }: Notes): void {
  const names = new Set([uniqueKey(unit)]);
  const noted = problems.length;
  for (const altUnit of units) {
    if (problems.length > noted && problems.at(-1)?.row === altUnit.row) continue;
    if (names.has(uniqueKey(altUnit.name))) problems.push(note(altUnit.row, 'listed_twice', 'unit'));
    if (altUnit.factor === 0) problems.push(note(altUnit.row, 'above_value', 'factor', { min: 0 }));
    names.add(uniqueKey(altUnit.name));
  }
  const stored = current?.units.map(({ name }) => uniqueKey(name)) ?? [];
  if (stored.includes(uniqueKey(unit))) problems.push(note(row.row, 'listed_twice', 'unit'));
  if (new Set([...names, ...stored]).size - 1 > LIMITS.altUnits)
    problems.push(note(row.row, 'max_items', 'alt_units', { max: LIMITS.altUnits }));
  for (const field of PREFERRED_UNITS) {
    const preferred = row[field];
    if (preferred && ![...names, ...stored].includes(uniqueKey(preferred)))
      problems.push(note(row.row, 'unknown_unit', field, { product, unit: preferred }));
  }
}

export function resolveComponents(item: Item, codes: Codes, catalogue: Catalogue, notes: Notes): void {
  const { row, components = [] } = item.row;
  if (components.length === 0) return;
  if (item.kind !== 'combo') return void notes.warnings.push(note(row, 'only_combos_have_components'));

  const refuse = (key: Note['key'], values?: Note['values']): void =>
    void notes.problems.push(note(row, key, 'components', values));
  const quantities = new Map<{ id?: number }, Milli>();
  for (const { code, quantity } of components) {
    const inFile = codes.get(uniqueKey(code));
    const product = inFile?.item ?? catalogue.byCode.get(uniqueKey(code));
    const total = (product && quantities.get(product)) || 0;
    const inBaseUnits = multiplyQuantity(quantity, inFile?.factor ?? ONE);
    if (!product) return refuse('code_not_found', { code });
    if (product.kind === 'combo') return refuse('combos_do_not_nest');
    if (inBaseUnits === 0) return refuse('quantity_too_small', { product: product.name });
    quantities.set(product, total + inBaseUnits);
  }
  item.components = [...quantities].map(([product, quantity]) => ({ product, quantity }));
}

/** A new product's code may not be a stored barcode. */
export function checkNewCode({ row, current }: Item, { barcodeKeys }: Catalogue, { problems }: Notes): void {
  const { product_code: code } = row;
  const product = code && !current && barcodeKeys.get(uniqueKey(code));
  if (code && product) problems.push(note(row.row, 'code_is_barcode', 'product_code', { code, product }));
}

/** A scan must lead to one product in one unit, so a barcode yields to a code, and to whichever had it first. */
export function claimBarcodes(
  item: Item,
  codes: Codes,
  { barcodes, barcodeKeys, byCode }: Catalogue,
  { warnings }: Notes,
): void {
  const isOthersCode = (key: string): boolean =>
    (codes.get(key)?.item ?? item) !== item || (byCode.get(key) ?? item.current) !== item.current;
  const product = item.current?.code ?? `\n${item.row.row}`;
  const claim = (row: number, barcode: string | undefined, altUnit?: string): string | undefined => {
    if (!barcode) return undefined;
    const holder = barcodeHolder(product, altUnit);
    if (barcodes.has(barcode) ? barcodes.get(barcode) !== holder : isOthersCode(uniqueKey(barcode)))
      return void warnings.push(note(row, 'barcode_dropped', undefined, { barcode }));
    barcodes.set(barcode, holder);
    barcodeKeys.set(uniqueKey(barcode), item.name);
    return barcode;
  };
  item.barcode = claim(item.row.row, item.row.barcode);
  for (const unit of item.units) unit.barcode = claim(unit.row, unit.barcode, unit.name);
}

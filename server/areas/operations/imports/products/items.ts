import type { ProductKind } from '../../../../../domain/documents';
import { LIMITS } from '../../../../../domain/limits';
import type { Milli } from '../../../../../domain/quantity';
import { uniqueKey } from '../../../../../domain/text';
import type { Stock } from '../../../../../domain/valuation';
import { note, type Notes } from '../../../../intake/notes';
import type { Known } from './catalogue';
import { type FileUnit, GOODS_IN_LOTS, type ProductRow } from './fields';
import type { LottedRow } from './lots';

/** A product of the file, on its way to being saved. */
export interface Item {
  row: LottedRow;
  current?: Known;
  /** Known for a new product once it is saved. */
  id?: number;
  kind: ProductKind;
  name: string;
  unit: string;
  barcode?: string;
  units: (FileUnit & { row: number })[];
  components?: { product: { id?: number }; quantity: Milli }[];
  description?: string;
  opening?: Stock;
}

export const USUAL_UNITS: Record<ProductKind, string> = { goods: 'Cái', service: 'Lần', combo: 'Bộ' };

/** KiotViet lists each further unit of a product as a row of its own. */
export function isUnitRow({ base_code, product_code = '' }: ProductRow): boolean {
  return base_code !== undefined && uniqueKey(base_code) !== uniqueKey(product_code);
}

function kindOf(row: ProductRow, current: Known | undefined, { warnings }: Notes): ProductKind {
  if (row.kind === GOODS_IN_LOTS) return 'goods';
  const kind = row.kind ?? (row.components?.length ? 'combo' : (current?.kind ?? 'goods'));
  if (kind !== 'combo' || row.components?.length || current?.kind === 'combo') return kind;
  warnings.push(note(row.row, 'combo_without_components'));
  return current?.kind ?? 'goods';
}

export function itemOf(row: ProductRow, current: Known | undefined, notes: Notes): Item {
  const { product_name: name = '' } = row;
  if (!name) notes.problems.push(note(row.row, 'required', 'product_name'));
  if (name.length > LIMITS.name)
    notes.problems.push(note(row.row, 'cell_too_long', 'product_name', { max: LIMITS.name }));
  const kind = kindOf(row, current, notes);
  const unit = row.unit ?? current?.unit ?? USUAL_UNITS[kind];
  if (current && uniqueKey(unit) !== uniqueKey(current.unit))
    notes.warnings.push(note(row.row, 'unit_changes', undefined, { from: current.unit, to: unit }));
  const units = (row.alt_units ?? []).map((altUnit) => ({ ...altUnit, row: row.row }));
  return { row, current, id: current?.id, kind, name, unit, units };
}

import { LIMITS } from '../../../domain/limits';
import { lotLabel, type LotName, namesLot } from '../../../domain/lots';
import { formatQuantity, fromMilli, multiplyQuantity, toMilli, type Milli } from '../../../domain/quantity';
import type { Schemas } from '../../providers/apiTypes';
import { newIdempotencyKey } from '../../providers/drafts';
import type { Line, LineProblems, Product, ProductUnit } from '../lineTypes';

type SavedLine = Pick<
  Schemas['Order']['details'][number],
  'id' | 'product_id' | 'product_code' | 'inventory_name' | 'image_path' | 'unit' | 'factor' | 'quantity'
> &
  Partial<Pick<Schemas['Order']['details'][number], 'lots' | keyof LotName>>;

type Measured = Pick<Product, 'unit' | 'alt_units'>;
export type Named = Pick<Product, 'id' | 'name' | 'code' | 'image_path'>;

/** The base unit first. */
export function unitsOf(product: Measured): [ProductUnit, ...ProductUnit[]] {
  return [{ name: product.unit, factor: 1, price: null }, ...product.alt_units];
}

/** The unit of that name, or else the base unit. */
export function unitNamed(product: Measured, name: string | null): ProductUnit {
  const units = unitsOf(product);
  return units.find((unit) => unit.name === name) ?? units[0];
}

export function newLine({ id, name, code, image_path }: Named, unit: ProductUnit): Line {
  const key = newIdempotencyKey();
  return { key, product_id: id, name, code, image_path, unit: unit.name, factor: unit.factor, quantity: 1 };
}

export function savedLine(saved: SavedLine): Line {
  const {
    id,
    product_id,
    inventory_name: name,
    product_code: code,
    image_path,
    unit,
    factor,
    quantity,
  } = saved;
  const line = { key: String(id), product_id, name, code, image_path, unit, factor, quantity };
  const moved = saved.lots?.map((part) => {
    const isOwn = part.product_id === product_id;
    const amount =
      isOwn && part.quantity % factor === 0
        ? `${formatQuantity(part.quantity / factor)} ${unit}`
        : `${formatQuantity(part.quantity)} ${part.unit}`;
    return `${isOwn ? '' : `${part.product_name} `}${lotLabel(part) || '–'}: ${amount}`;
  });
  return { ...line, ...sentLot(saved), ...(moved?.[0] && { moved_lots: moved.join(' · ') }) };
}

/** What a request says of a line's lot. */
export function sentLot({ lot, expires_on }: Partial<LotName>): Partial<LotName> {
  return namesLot({ lot, expires_on }) ? { lot, expires_on } : {};
}

export function isQuantity(quantity: number | null): quantity is number {
  return quantity !== null && quantity > 0 && quantity <= LIMITS.quantity;
}

export function checkQuantity({ quantity }: Line): LineProblems {
  return isQuantity(quantity) ? {} : { quantity: 'lines.bad_quantity' };
}

/** What the lines ask of each product, in base units. */
export function demandOf(lines: readonly Line[]): Map<number, Milli> {
  const asked = new Map<number, Milli>();
  for (const { product_id, quantity, factor } of lines) {
    const more = isQuantity(quantity) ? multiplyQuantity(toMilli(quantity), toMilli(factor)) : 0;
    asked.set(product_id, (asked.get(product_id) ?? 0) + more);
  }
  return asked;
}

/** Adds in thousandths, so that 0.1 and 0.2 make 0.3. */
export function plus(quantity: number | null, more: number): number {
  return fromMilli(Math.max(toMilli(quantity || 0) + toMilli(more), 0));
}

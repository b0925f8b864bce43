import { type LotName, namesLot, printedLot } from '../../domain/lots';
import { formatMilli, ONE } from '../../domain/quantity';
import type { StoredLine } from '../documents';

type Line = Pick<StoredLine, keyof LotName | 'lots' | 'kind' | 'unit' | 'factor' | 'base_quantity'>;

/** A line's name with its lots under it. A draft has only the one that it asks for. */
export function withLots(name: string, line: Line): string {
  const { lots, kind, factor } = line;
  if (lots.length === 0) return namesLot(line) ? `${name}\n${printedLot(line)}` : name;
  const rows = lots.map((part) => {
    const [lot, { quantity }] = [printedLot(part), part];
    if (kind === 'combo') return `${part.product_name} – ${lot}: ${formatMilli(quantity)} ${part.unit}`;
    if (quantity === line.base_quantity) return lot;
    return quantity % factor === 0
      ? `${lot}: ${formatMilli((quantity / factor) * ONE)} ${line.unit}`
      : `${lot}: ${formatMilli(quantity)} ${part.unit}`;
  });
  return [name, ...rows].join('\n');
}

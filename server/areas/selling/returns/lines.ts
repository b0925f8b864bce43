import { scale, sumBy } from '../../../../domain/arithmetic';
import { byId } from '../../../../domain/collections';
import { containersOn } from '../../../../domain/containers';
import { LIMITS } from '../../../../domain/limits';
import type { Dong } from '../../../../domain/money';
import { formatMilli, type Milli, type Unit } from '../../../../domain/quantity';
import { leftOf, measure, type Micro, progressOf, returnable, type Sale } from '../../../../domain/returns';
import { returnedPart, type ReturnProgress } from '../../../../domain/valuation';
import { invalid, required } from '../../../messages/refusals';
import { type Line, requestedLot } from '../../../documents';
import type { ReturnLineInput } from './schema';
import type { Sold, SoldLine } from './sold';
import { requireUnit } from './units';

export type ReturnLine = Line & { progress?: ReturnProgress };

interface ReturnAmounts {
  lines: ReturnLine[];
  sub_total: number;
  total_vat: number;
  total: number;
}

type Request = Pick<
  ReturnLineInput,
  'order_detail_id' | 'quantity' | 'unit' | 'restock' | 'lot' | 'expires_on'
> & {
  /** A draft's line keeps its id, and the factor that it was saved with. */
  saved?: { id: number; unit: Unit };
};

function checkReturnable(sale: SoldLine, quantity: Milli, { name: unit, factor }: Unit, field: string): void {
  const most = returnable(sale, factor);
  if (quantity <= most) return;
  const figures = { product: sale.name, unit, returnable: formatMilli(most) };
  throw sale.exchanged > 0
    ? invalid(field, 'return_after_exchange', { ...figures, codes: sale.exchangeCodes.join(', ') })
    : invalid(field, 'return_too_many', { ...figures, sold: formatMilli(leftOf(sale, 0, factor)) });
}

function priceIn({ factor }: Unit, sale: Sale, price: Dong): Dong {
  return Math.min(scale(price, factor, sale.factor), LIMITS.money - 1);
}

/** Each line's share of what was sold, following on from the approved returns and from the lines above it. */
export function linesOfOrder(order: Sold, requests: readonly Request[]): ReturnAmounts {
  const soldLines = byId(order.details);
  const returnedSoFar = new Map<number, Micro>();
  const lines = requests.map(({ saved, quantity, restock = 1, ...request }, index): ReturnLine => {
    const path = `details.${index}`;
    const sold = soldLines.get(required(`${path}.order_detail_id`, request.order_detail_id));
    if (!sold) throw invalid(`${path}.order_detail_id`, 'unknown_choice');
    const unit = saved?.unit ?? requireUnit(sold, request.unit, `${path}.unit`);
    const sale = { ...sold, returned: returnedSoFar.get(sold.id) ?? sold.returned };
    checkReturnable(sale, quantity, unit, `${path}.quantity`);
    const progress = progressOf(sale, measure({ quantity, factor: unit.factor }));
    returnedSoFar.set(sold.id, sale.returned + progress.returnedNow);

    const part = (original: number): number => returnedPart(original, progress);
    const containersTaken = (base_quantity: Milli, factor: Milli): number => {
      const before = scale(base_quantity, progress.returnedBefore, progress.sold);
      const packed = { base_quantity, factor };
      return containersOn(packed, before) - containersOn(packed, before + part(base_quantity));
    };
    return {
      ...sold,
      ...requestedLot({ request, path, product: saved ? { ...sold, tracks_lots: 1 } : sold }),
      id: saved?.id,
      unit: unit.name,
      factor: unit.factor,
      units: null,
      unit_price: priceIn(unit, sold, sold.unit_price),
      reference_price: priceIn(unit, sold, sold.reference_price),
      default_price: null,
      quantity,
      restock,
      progress,
      source_line_id: sold.id,
      container_count: sold.container_id && containersTaken(sold.base_quantity, sold.factor),
      base_quantity: part(sold.base_quantity),
      sub_total: part(sold.net),
      discount_share: 0,
      net: part(sold.net),
      tax: part(sold.tax),
      components: sold.components.map((component) => ({
        ...component,
        line_quantity: part(component.line_quantity),
        container_count:
          component.container_factor && containersTaken(component.line_quantity, component.container_factor),
      })),
    };
  });
  return {
    lines,
    sub_total: sumBy(lines, (line) => line.net),
    total_vat: sumBy(lines, (line) => line.tax),
    total: sumBy(lines, (line) => line.net + line.tax),
  };
}

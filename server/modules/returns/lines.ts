import { sumBy } from '../../../domain/arithmetic';
import { byId } from '../../../domain/collections';
import { formatMilli, type Milli } from '../../../domain/quantity';
import { returnedPart, type ReturnProgress } from '../../../domain/valuation';
import type { Context } from '../../http/context';
import type { StoreRules } from '../../http/scope';
import { invalid, required } from '../../messages/refusals';
import { type Line, newLine, priceLines } from '../documents';
import { resolveLines } from '../products';
import type { ReturnLineInput } from './schema';
import type { Sold } from './sold';

export type ReturnLine = Line & { progress?: ReturnProgress };

export interface ReturnAmounts {
  lines: ReturnLine[];
  sub_total: number;
  total_vat: number;
  total: number;
}

/** Each line's share of what was sold, following on from the approved returns and from the lines above it. */
export function linesOfOrder(
  order: Sold,
  requests: readonly (Pick<ReturnLineInput, 'order_detail_id' | 'quantity' | 'restock'> & { id?: number })[],
): ReturnAmounts {
  const soldLines = byId(order.details);
  const returnedSoFar = new Map<number, Milli>();
  const lines = requests.map(({ id, order_detail_id, quantity, restock = 1 }, index): ReturnLine => {
    const field = `details.${index}.order_detail_id`;
    const sold = soldLines.get(required(field, order_detail_id));
    if (!sold) throw invalid(field, 'unknown_choice');
    const returnedBefore = returnedSoFar.get(sold.id) ?? sold.returned_quantity;
    if (returnedBefore + quantity > sold.quantity) {
      throw invalid(`details.${index}.quantity`, 'return_too_many', {
        product: sold.name,
        unit: sold.unit,
        sold: formatMilli(sold.quantity),
        returnable: formatMilli(sold.quantity - returnedBefore),
      });
    }
    returnedSoFar.set(sold.id, returnedBefore + quantity);

    const progress = { sold: sold.quantity, returnedBefore, returnedNow: quantity };
    const part = (original: number): number => returnedPart(original, progress);
    return {
      ...sold,
      id,
      quantity,
      restock,
      progress,
      source_line_id: sold.id,
      base_quantity: part(sold.base_quantity),
      sub_total: part(sold.net),
      discount_share: 0,
      net: part(sold.net),
      tax: part(sold.tax),
      components: sold.components.map((component) => ({
        ...component,
        line_quantity: part(component.line_quantity),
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

/** Goods sold before moving in, or on no one order. */
export async function looseLines(
  context: Context,
  store: StoreRules,
  details: readonly ReturnLineInput[],
): Promise<ReturnAmounts> {
  const requests = details.map((line, index) => ({
    ...line,
    product_id: required(`details.${index}.product_id`, line.product_id),
  }));
  const resolved = await resolveLines(context, store.id, requests, { field: 'details', goodsOnly: true });
  const lines = resolved.map((line) => {
    const { quantity, unit_price, vat, restock = 1 } = line.request;
    return newLine(line, {
      quantity,
      restock,
      unit_price: required(`${line.path}.unit_price`, unit_price),
      vat: store.is_company ? (vat ?? line.product.vat) : 0,
    });
  });
  return priceLines(lines, 'details');
}

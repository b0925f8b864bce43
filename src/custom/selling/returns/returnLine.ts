import type { LotName } from '../../../../domain/lots';
import type { Dong } from '../../../../domain/money';
import { fromMilli, multiplyQuantity, toMilli } from '../../../../domain/quantity';
import { type Micro, progressOf, restOf, returnable } from '../../../../domain/returns';
import { returnedPart } from '../../../../domain/valuation';
import type { Schemas } from '../../../providers/apiTypes';
import { i18nProvider } from '../../../providers/i18nProvider';
import { isQuantity, plus, savedLine } from '../../../editor/lines/line';
import type { LineProblems } from '../../../editor/lineTypes';
import { checkPricedLine, isPrice, type PricedLine } from '../../../editor/pricing/pricedLine';
import { amountText, baseUnitOf, isWholeIn, measureOf, type SoldLine, soldLineOf } from './soldLine';

export type Return = Schemas['Return'];
export type SoldOrder = Schemas['ReturnableOrder'];

export interface ReturnLine extends PricedLine {
  /** False for damaged goods. */
  restock: boolean;
  /** On a draft from an order, whose `quantity` is then what is fit to sell. */
  sale?: SoldLine;
  damaged?: number | null;
  /** Those that it was sold from. */
  sold_lots?: LotName[];
  /** As the server worked it out. */
  credit?: Dong;
  /** Goods on no order that have no cost to enter stock at. */
  needs_cost?: boolean;
  /** Undefined where one is saved that the user may not see. */
  unit_cost?: Dong | null;
}

export function savedReturnLines({ details, prices_include_vat }: Return): ReturnLine[] {
  return details.map((saved) => {
    const { unit_price, reference_price, vat, restock, sub_total, tax, unit_cost, has_unit_cost } = saved;
    return {
      ...savedLine(saved),
      unit_price,
      reference_price,
      vat,
      restock,
      credit: sub_total + (prices_include_vat ? 0 : tax),
      needs_cost: saved.needs_cost,
      unit_cost: has_unit_cost ? unit_cost : null,
    };
  });
}

/** Every line of the order, with what a saved draft returns of it. Several units are added up in the base unit. */
export function linesOfOrder(order: SoldOrder, saved: Return['details'] = []): ReturnLine[] {
  return order.details.map((sold) => {
    const { unit_price, vat } = sold;
    const sale = soldLineOf(sold);
    const parts = saved.filter((line) => line.order_detail_id === sold.id);
    const { unit: name, factor } = parts[0] ?? sold;
    const unit = (parts.some((part) => part.unit !== name) && baseUnitOf(sale)) || { name, factor };
    const drafted = (restock: boolean): number | null =>
      fromMilli(
        Math.round(measureOf(parts.filter((line) => line.restock === restock)) / toMilli(unit.factor)),
      ) || null;
    return {
      ...savedLine({ ...sold, lot: parts[0]?.lot, expires_on: parts[0]?.expires_on }),
      sold_lots: sold.lots.filter(({ product_id }) => product_id === sold.product_id),
      unit: unit.name,
      factor: unit.factor,
      quantity: drafted(true),
      damaged: drafted(false),
      restock: true,
      unit_price,
      reference_price: unit_price,
      vat,
      sale,
    };
  });
}

/** All that is left, and not said to be damaged. A broken carton is counted in cans. */
export function everythingOf({ sale, unit: name, factor, damaged: typed }: ReturnLine): Partial<ReturnLine> {
  if (!sale) return {};
  const unit = (!isWholeIn(factor, restOf(sale)) && baseUnitOf(sale)) || { name, factor };
  const size = toMilli(factor / unit.factor);
  const damaged = fromMilli(multiplyQuantity(toMilli(typed || 0), size));
  const quantity = plus(fromMilli(returnable(sale, toMilli(unit.factor))), -damaged);
  return { unit: unit.name, factor: unit.factor, quantity: quantity || null, damaged: damaged || null };
}

/** What the request says of a line: an order's line may come back fit, damaged, both or not at all. */
export function partsOf({
  sale,
  quantity,
  damaged,
  restock,
}: ReturnLine): { quantity: number; restock: boolean }[] {
  if (!sale) return [{ quantity: quantity ?? 0, restock }];
  return [
    { quantity: quantity ?? 0, restock: true },
    { quantity: damaged ?? 0, restock: false },
  ].filter((part) => part.quantity !== 0);
}

function returnedNow(line: ReturnLine): Micro {
  const parts = partsOf(line).filter(({ quantity }) => isQuantity(quantity));
  return measureOf(parts.map(({ quantity }) => ({ quantity, factor: line.factor })));
}

function checkCost({ needs_cost, restock, unit_cost }: ReturnLine): LineProblems {
  const isMissing = needs_cost && restock && unit_cost !== undefined && !isPrice(unit_cost);
  return isMissing ? { unit_cost: 'resources.returns.ask_cost' } : {};
}

export function checkReturnLine(line: ReturnLine): LineProblems {
  const { sale, name: product } = line;
  if (!sale) return { ...checkPricedLine(line), ...checkCost(line) };
  const unreadable = partsOf(line).find(({ quantity }) => !isQuantity(quantity));
  if (unreadable) return { [unreadable.restock ? 'fit' : 'damaged']: 'lines.bad_quantity' };
  const factor = toMilli(line.factor);
  if (returnedNow(line) <= returnable(sale, factor) * factor) return {};
  const quantity = amountText(sale, restOf(sale));
  return {
    [line.quantity ? 'fit' : 'damaged']: i18nProvider.translate('resources.returns.too_many', {
      product,
      quantity,
    }),
  };
}

/** The line's share of what was charged for it, after the order's discount. */
export function shareOf(line: ReturnLine): { net: Dong; tax: Dong } {
  const { sale } = line;
  if (!sale) return { net: 0, tax: 0 };
  const progress = progressOf(sale, returnedNow(line));
  return { net: returnedPart(sale.net, progress), tax: returnedPart(sale.tax, progress) };
}

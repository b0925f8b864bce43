import { sumBy } from '../../../domain/arithmetic';
import type { Dong } from '../../../domain/money';
import { fromMilli, toMilli, type Milli } from '../../../domain/quantity';
import { returnedPart } from '../../../domain/valuation';
import type { Schemas } from '../../providers/apiTypes';
import { i18nProvider } from '../../providers/i18nProvider';
import { stockText } from '../../ui/StockQuantity';
import { isQuantity, savedLine } from '../documents/lines/line';
import type { LineProblems } from '../documents/lines/types';
import { checkPricedLine, type PricedLine } from '../documents/pricing/pricedLine';

export type Return = Schemas['Return'];
export type SoldOrder = Schemas['ReturnableOrder'];

/** An order's line, and how much of it has come back before. */
interface Sale {
  id: number;
  quantity: number;
  returned_quantity: number;
  returnable_quantity: number;
  net: Dong;
  tax: Dong;
}

export interface ReturnLine extends PricedLine {
  /** False for damaged goods. */
  restock: boolean;
  /** On a draft from an order, whose `quantity` is then what is fit to sell. */
  sale?: Sale;
  damaged?: number | null;
  /** As the server worked it out. */
  credit?: Dong;
}

export function savedReturnLine(saved: Return['details'][number]): ReturnLine {
  const { unit_price, reference_price, vat, restock, sub_total, tax } = saved;
  return { ...savedLine(saved), unit_price, reference_price, vat, restock, credit: sub_total + tax };
}

/** Every line of the order, with what a saved draft returns of it. */
export function linesOfOrder(order: SoldOrder, saved: Return['details'] = []): ReturnLine[] {
  return order.details.map((sold) => {
    const { id, quantity, returned_quantity, returnable_quantity, net, tax, unit_price, vat } = sold;
    const drafted = (restock: boolean): number | null => {
      const parts = saved.filter((line) => line.order_detail_id === id && line.restock === restock);
      return fromMilli(sumBy(parts, (line) => toMilli(line.quantity))) || null;
    };
    return {
      ...savedLine(sold),
      quantity: drafted(true),
      damaged: drafted(false),
      restock: true,
      unit_price,
      reference_price: unit_price,
      vat,
      sale: { id, quantity, returned_quantity, returnable_quantity, net, tax },
    };
  });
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

function returnedNow(line: ReturnLine): Milli {
  return sumBy(partsOf(line), ({ quantity }) => (isQuantity(quantity) ? toMilli(quantity) : 0));
}

export function checkReturnLine(line: ReturnLine): LineProblems {
  if (!line.sale) return checkPricedLine(line);
  const unreadable = partsOf(line).find(({ quantity }) => !isQuantity(quantity));
  if (unreadable) return { [unreadable.restock ? 'fit' : 'damaged']: 'lines.bad_quantity' };
  const isTooMany = returnedNow(line) > toMilli(line.sale.returnable_quantity);
  return isTooMany
    ? {
        [line.quantity ? 'fit' : 'damaged']: i18nProvider.translate('resources.returns.too_many', {
          product: line.name,
          quantity: stockText(line.sale.returnable_quantity, line),
        }),
      }
    : {};
}

/** The line's share of what was charged for it, after the order's discount. */
export function shareOf(line: ReturnLine): { net: Dong; tax: Dong } {
  if (!line.sale) return { net: 0, tax: 0 };
  const { quantity, returned_quantity, returnable_quantity, net, tax } = line.sale;
  const progress = {
    sold: toMilli(quantity),
    returnedBefore: toMilli(returned_quantity),
    returnedNow: Math.min(returnedNow(line), toMilli(returnable_quantity)),
  };
  return { net: returnedPart(net, progress), tax: returnedPart(tax, progress) };
}

import { sumBy } from '../../../../domain/arithmetic';
import type { Dong } from '../../../../domain/money';
import { formatQuantity, fromMilli, ONE, toMilli } from '../../../../domain/quantity';
import { fromMicro, leftOf, type Micro, type Sale, toMicro } from '../../../../domain/returns';
import type { Schemas } from '../../../providers/apiTypes';
import { stockText } from '../../../ui/StockQuantity';

type SoldDetail = Schemas['ReturnableOrder']['details'][number];
type SoldUnit = SoldDetail['units'][number];

/** An order's line, and how much of it has come back before. */
export interface SoldLine extends Sale {
  id: number;
  units: SoldUnit[];
  net: Dong;
  tax: Dong;
}

export function soldLineOf(sold: SoldDetail): SoldLine {
  const { id, units, net, tax } = sold;
  return {
    id,
    units,
    net,
    tax,
    quantity: toMilli(sold.quantity),
    factor: toMilli(sold.factor),
    returned: toMicro(sold.returned_base_quantity),
    exchanged: toMicro(sold.exchanged_base_quantity),
  };
}

export function baseUnitOf({ units }: SoldLine): SoldUnit | undefined {
  return units.find(({ factor }) => factor === 1);
}

export function measureOf(parts: readonly { quantity: number; factor: number }[]): Micro {
  return sumBy(parts, ({ quantity, factor }) => toMilli(quantity) * toMilli(factor));
}

export function isWholeIn(factor: number, amount: Micro): boolean {
  return amount % (toMilli(factor) * ONE) === 0;
}

/** In whole units, as people count: 17 cans, not 0.709 of a carton. */
export function amountText(sale: SoldLine, amount: Micro): string {
  return stockText(fromMicro(amount), { unit: baseUnitOf(sale)?.name ?? '', alt_units: sale.units });
}

/** A bare number where it is whole in the unit beside it. */
export function figureIn(factor: number, sale: SoldLine, amount: Micro): string {
  return factor === 1 || isWholeIn(factor, amount)
    ? formatQuantity(fromMicro(amount) / factor)
    : amountText(sale, amount);
}

/** What the customer still has, in the unit of `factor`. */
export function unreturned(sale: SoldLine, factor: number): number {
  return fromMilli(leftOf(sale, sale.returned, toMilli(factor)));
}

import type { ReactNode } from 'react';
import type { Dong } from '../../../domain/money';
import { toMilli, type Milli } from '../../../domain/quantity';
import { quantityColumn, unitColumn } from '../documents/lines/columns';
import { newLine, unitNamed } from '../documents/lines/line';
import type { LineLayout, LineProps } from '../documents/lines/types';
import { LastPrice } from '../documents/pricing/LastPrice';
import { discountColumn, priceColumn, subTotalColumn, vatColumn } from '../documents/pricing/priceColumns';
import { isPrice, priceFor, referenceOf, type PricedLine } from '../documents/pricing/pricedLine';
import { StockOnHand } from '../documents/products/ProductSummary';
import type { ProductSource } from '../documents/products/source';
import { goodsIn, OutgoingNotes, type Goods, type GoodsScope } from '../stock/goods';

/** From this supplier, or else from any. */
function lastPurchase(product: Goods): Goods['best_supplier'] {
  return product.inventory_of_supplier ?? product.best_supplier;
}

/** Null for a product never bought and with no cost price, so that its price has to be typed. */
function expectedPrice(product: Goods, factor: number): Dong | null {
  const known =
    lastPurchase(product) ?? (product.cost_price ? { price: product.cost_price, factor: 1 } : null);
  return known && priceFor(known, factor);
}

export function warehouseProducts(scope: GoodsScope): ProductSource<PricedLine, Goods> {
  return {
    ...goodsIn(scope),
    priceOf: (product) => expectedPrice(product, 1),
    lineOf: (product, unit) => ({
      ...newLine(product, unit),
      unit_price: expectedPrice(product, unit.factor),
      reference_price: referenceOf(product, unit),
      vat: 0,
    }),
  };
}

/** A line of enough whole units, of the kind last bought, to make up what is missing. */
export function coveringLine(
  source: ProductSource<PricedLine, Goods>,
  goods: Goods,
  missing: Milli,
): PricedLine {
  const unit = unitNamed(goods, lastPurchase(goods)?.unit ?? null);
  return { ...source.lineOf(goods, unit), quantity: Math.ceil(missing / toMilli(unit.factor)) };
}

function Notes(props: LineProps<PricedLine, Goods> & { product: Goods }): ReactNode {
  const { line, product, change } = props;
  const last = lastPurchase(product);
  return (
    <>
      <StockOnHand product={product} />
      {last && <LastPrice {...{ line, last, change }} />}
    </>
  );
}

const repricingUnit = unitColumn<PricedLine, Goods>(({ unit_price: price, factor }, product, next) => ({
  // An untouched price is worked out afresh, so that going from a can back to its carton loses no đồng.
  unit_price:
    isPrice(price) && price !== expectedPrice(product, factor)
      ? priceFor({ price, factor }, next.factor)
      : expectedPrice(product, next.factor),
  reference_price: referenceOf(product, next),
}));

export const RECEIPT_LAYOUT: LineLayout<PricedLine, Goods> = {
  columns: [repricingUnit, quantityColumn, priceColumn, discountColumn, vatColumn, subTotalColumn],
  Notes,
};

export const STOCK_OUT_LAYOUTS = {
  priced: { ...RECEIPT_LAYOUT, Notes: OutgoingNotes },
  unpriced: { columns: [repricingUnit, quantityColumn], Notes: OutgoingNotes },
} satisfies Record<string, typeof RECEIPT_LAYOUT>;

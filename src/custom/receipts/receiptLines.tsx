import type { ReactNode } from 'react';
import type { Day } from '../../../domain/dates';
import type { Dong } from '../../../domain/money';
import { api } from '../../providers/api';
import type { Schemas } from '../../providers/apiTypes';
import { quantityColumn, unitColumn } from '../documents/lines/columns';
import { newLine } from '../documents/lines/line';
import type { LineLayout, LineProps } from '../documents/lines/types';
import { LastPrice } from '../documents/pricing/LastPrice';
import { discountColumn, priceColumn, subTotalColumn, vatColumn } from '../documents/pricing/priceColumns';
import {
  isPrice,
  priceFor,
  referenceOf,
  type PastPrice,
  type PricedLine,
} from '../documents/pricing/pricedLine';
import { StockOnHand } from '../documents/products/ProductSummary';
import type { ProductSource } from '../documents/products/source';

type WarehouseProduct = Schemas['WarehouseProduct'];

/** From this supplier, or else from any. */
function lastPurchase(product: WarehouseProduct): (PastPrice & { date: Day }) | null {
  return product.inventory_of_supplier ?? product.best_supplier;
}

/** Null for a product never bought and with no cost price, so that its price has to be typed. */
function expectedPrice(product: WarehouseProduct, factor: number): Dong | null {
  const known =
    lastPurchase(product) ?? (product.cost_price ? { price: product.cost_price, factor: 1 } : null);
  return known && priceFor(known, factor);
}

export function warehouseProducts(scope: {
  store_id: number;
  supplier_id?: number;
}): ProductSource<PricedLine, WarehouseProduct> {
  return {
    key: ['receipts', scope],
    hasParty: scope.supplier_id !== undefined,
    find: (search, signal) =>
      api.get('/inventory/products', {
        query: { ...scope, ...search, sort_by: 'name', sort_direction: 'asc' },
        signal,
      }),
    priceOf: (product) => expectedPrice(product, 1),
    lineOf: (product, unit) => ({
      ...newLine(product, unit),
      unit_price: expectedPrice(product, unit.factor),
      reference_price: referenceOf(product, unit),
      vat: 0,
    }),
  };
}

function Notes(props: LineProps<PricedLine, WarehouseProduct> & { product: WarehouseProduct }): ReactNode {
  const { line, product, change } = props;
  const last = lastPurchase(product);
  return (
    <>
      <StockOnHand product={product} />
      {last && <LastPrice {...{ line, last, change }} />}
    </>
  );
}

const unit = unitColumn<PricedLine, WarehouseProduct>(({ unit_price: price, factor }, product, next) => ({
  // An untouched price is worked out afresh, so that going from a can back to its carton loses no đồng.
  unit_price:
    isPrice(price) && price !== expectedPrice(product, factor)
      ? priceFor({ price, factor }, next.factor)
      : expectedPrice(product, next.factor),
  reference_price: referenceOf(product, next),
}));

export const RECEIPT_LAYOUT: LineLayout<PricedLine, WarehouseProduct> = {
  columns: [unit, quantityColumn, priceColumn, discountColumn, vatColumn, subTotalColumn],
  Notes,
};

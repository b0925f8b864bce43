import type { Dong } from '../../../../domain/money';
import { defaultPrice } from '../../../../domain/pricing';
import { toMilli } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { newLine, type Named } from '../../../editor/lines/line';
import type { ProductUnit } from '../../../editor/lineTypes';
import type { PricedLine } from '../../../editor/pricing/pricedLine';
import type { ProductSource } from '../../../editor/products/source';

export type OrderProduct = Schemas['OrderProduct'];

type Sellable = Named &
  Pick<OrderProduct, 'price' | 'vat'> &
  Partial<Pick<OrderProduct, 'sales_product_by_sale'>>;

/** The price that a line starts with. For sales staff it is also the lowest allowed. */
export function usualPrice(product: Sellable, unit: ProductUnit): Dong {
  const assigned = product.sales_product_by_sale;
  return defaultPrice({
    price: product.price,
    assignedPrice: assigned?.price,
    assignedUnitPrice: assigned?.unit_prices.find((own) => own.unit === unit.name)?.price,
    factor: toMilli(unit.factor),
    unitPrice: unit.price,
  });
}

export function orderLineOf(product: Sellable, unit: ProductUnit): PricedLine {
  return {
    ...newLine(product, unit),
    unit_price: usualPrice(product, unit),
    reference_price: usualPrice(product, unit),
    vat: product.vat,
    given_vat: product.vat,
    is_gift: false,
    price_source: 'product',
  };
}

export function orderProducts(scope: {
  store_id: number;
  agency_id?: number;
  order_id?: number;
}): ProductSource<PricedLine, OrderProduct> {
  return {
    key: ['orders', scope],
    hasParty: scope.agency_id !== undefined,
    find: (search, signal) =>
      dataProvider.read('/agency/products', {
        query: { ...scope, ...search, sort_by: 'name', sort_direction: 'asc' },
        signal,
      }),
    unitOf: (product) => product.sale_unit,
    priceOf: usualPrice,
    lineOf: orderLineOf,
  };
}

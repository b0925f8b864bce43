import type { ReactNode } from 'react';
import { type Invoicing, vatToOrder } from '../../../../domain/purchases';
import { toMilli, type Milli } from '../../../../domain/quantity';
import { quantityColumn, unitColumn } from '../../../editor/lines/columns';
import { newLine, unitNamed } from '../../../editor/lines/line';
import type { LineColumn, LineLayout, LineProps } from '../../../editor/lineTypes';
import { LastPrice } from '../../../editor/pricing/LastPrice';
import { discountColumn, priceColumn, subTotalColumn, vatColumn } from '../../../editor/pricing/priceColumns';
import { isPrice, priceFor } from '../../../editor/pricing/pricedLine';
import { StockOnHand } from '../../../editor/products/ProductSummary';
import type { ProductSource } from '../../../editor/products/source';
import { goodsIn, OutgoingNotes, type Goods, type GoodsScope } from '../../warehouse/stock/goods';
import { expectedPrice, lastPurchase, offeredPrice, type ReceiptLine } from './supplierTerms';

type Source = ProductSource<ReceiptLine, Goods>;
type Props = LineProps<ReceiptLine, Goods>;

/** With a VAT invoice, a line starts at its product's rate. */
export function stockInProducts(scope: GoodsScope, hasVat = false): Source {
  return {
    ...goodsIn(scope),
    unitOf: (product) => product.purchase_unit,
    priceOf: expectedPrice,
    lineOf: (product, unit) => ({
      ...newLine(product, unit),
      ...offeredPrice(expectedPrice(product, unit)),
      vat: hasVat ? product.vat : 0,
      offered_vat: hasVat ? product.vat : 0,
    }),
  };
}

export function purchaseOrderProducts(scope: GoodsScope, invoicing: Invoicing): Source {
  const bought = stockInProducts(scope);
  return {
    ...bought,
    lineOf(product, unit) {
      const vat = vatToOrder(invoicing, product.vat, lastPurchase(product, unit.name)?.vat);
      return { ...bought.lineOf(product, unit), vat, offered_vat: vat };
    },
  };
}

/** Goods go back as they were bought, after any discount on the whole, and those that are off sale can leave too. */
export function stockOutProducts(scope: GoodsScope): Source {
  const bought = stockInProducts(scope);
  return {
    ...bought,
    takesInactive: true,
    lineOf(product, unit) {
      const [line, last] = [bought.lineOf(product, unit), lastPurchase(product, unit.name)];
      if (!last) return line;
      const paid = priceFor({ price: last.net_price, factor: last.factor }, unit.factor);
      return { ...line, ...offeredPrice(paid), vat: last.vat, offered_vat: last.vat };
    },
  };
}

/** A line of enough whole units, of the kind that is bought, to make up what is missing. */
export function coveringLine(source: Source, goods: Goods, missing: Milli): ReceiptLine {
  const lastBought = goods.inventory_of_supplier ?? goods.best_supplier;
  const unit = unitNamed(goods, goods.purchase_unit ?? lastBought?.unit ?? null);
  return { ...source.lineOf(goods, unit), quantity: Math.ceil(missing / toMilli(unit.factor)) };
}

/** A price that is given outright is the supplier's, from which a percent is then taken. */
function asSuppliersPrice(change: Props['change']): Props['change'] {
  return ({ unit_price = null }) =>
    change({ unit_price, reference_price: isPrice(unit_price) ? unit_price : 0 });
}

function Notes({ line, product, change }: Props & { product: Goods }): ReactNode {
  const last = lastPurchase(product, line.unit);
  return (
    <>
      <StockOnHand product={product} />
      {last?.unit === line.unit && <LastPrice {...{ line, last }} change={asSuppliersPrice(change)} />}
    </>
  );
}

const suppliersPrice: LineColumn<ReceiptLine, Goods> = {
  ...priceColumn,
  Cell: (props) => <priceColumn.Cell {...props} change={asSuppliersPrice(props.change)} />,
};

const repricingUnit = unitColumn<ReceiptLine, Goods>((line, product, next) => {
  const { unit_price: price, reference_price, unit: name, factor } = line;
  const offered = offeredPrice(expectedPrice(product, next));
  // An untouched price is worked out afresh, since each unit has a last price of its own.
  if (!isPrice(price) || price === expectedPrice(product, { name, factor })) return offered;
  return {
    unit_price: priceFor({ price, factor }, next.factor),
    reference_price: priceFor({ price: reference_price, factor }, next.factor),
  };
});

export const RECEIPT_LAYOUT: LineLayout<ReceiptLine, Goods> = {
  columns: [repricingUnit, quantityColumn, suppliersPrice, discountColumn, vatColumn, subTotalColumn],
  Notes,
  lots: 'in',
};

export const STOCK_OUT_LAYOUTS = {
  priced: { ...RECEIPT_LAYOUT, Notes: OutgoingNotes, lots: 'out' },
  unpriced: { columns: [repricingUnit, quantityColumn], Notes: OutgoingNotes, lots: 'out' },
} satisfies Record<string, typeof RECEIPT_LAYOUT>;

import { useEffect, useEffectEvent, useRef } from 'react';
import type { Dong } from '../../../../domain/money';
import { purchaseToFollow } from '../../../../domain/purchases';
import { useToast } from '../../../providers/useApi';
import { unitNamed } from '../../../editor/lines/line';
import type { ProductUnit } from '../../../editor/lineTypes';
import type { Lines } from '../../../editor/lines/useLines';
import { priceFor, type PricedLine } from '../../../editor/pricing/pricedLine';
import { productsById, type ProductSource } from '../../../editor/products/source';
import type { Goods } from '../../warehouse/stock/goods';

/** Its `reference_price` is the supplier's price, before the discount. */
export interface ReceiptLine extends PricedLine {
  /** As they were prefilled. While the line still has them, they follow the supplier. */
  offered_price?: Dong | null;
  offered_vat?: number;
}

type Purchase = NonNullable<Goods['best_supplier']>['by_unit'][number];

/** From this supplier, or else from any. */
export function lastPurchase(product: Goods, unit: string): Purchase | undefined {
  return purchaseToFollow<Purchase>([product.inventory_of_supplier, product.best_supplier], unit);
}

/** Null for a product never paid for and with no cost price, so that its price has to be typed. */
export function expectedPrice(product: Goods, unit: Pick<ProductUnit, 'name' | 'factor'>): Dong | null {
  const known =
    lastPurchase(product, unit.name) ??
    (product.cost_price ? { price: product.cost_price, factor: 1 } : null);
  return known && priceFor(known, unit.factor);
}

export function offeredPrice(
  price: Dong | null,
): Pick<ReceiptLine, 'unit_price' | 'reference_price' | 'offered_price'> {
  return { unit_price: price, reference_price: price ?? 0, offered_price: price };
}

/** Goods may be added before their supplier is chosen, or its invoice is known of. What was only prefilled then follows. */
export function useSupplierTerms(
  lines: Lines<ReceiptLine>,
  source: ProductSource<ReceiptLine, Goods>,
  supplierId: number | null,
  hasInvoice?: number | null,
): void {
  const toast = useToast();
  const followed = useRef({ supplierId, hasInvoice });

  async function follow(): Promise<void> {
    const ids = lines.latest().map((line) => line.product_id);
    const products = await productsById(source, ids);
    for (const line of lines.latest()) {
      const product = products.get(line.product_id);
      if (!product) continue;
      const { unit_price, vat } = source.lineOf(product, unitNamed(product, line.unit));
      lines.change(line.key, {
        ...(line.unit_price === line.offered_price && offeredPrice(unit_price)),
        ...(line.vat === line.offered_vat && { vat, offered_vat: vat }),
      });
    }
  }

  const start = useEffectEvent(() => lines.enqueue(() => follow().catch(toast.failure)));
  useEffect(() => {
    const { current: before } = followed;
    if ((supplierId !== null && supplierId !== before.supplierId) || hasInvoice !== before.hasInvoice)
      start();
    followed.current = { supplierId, hasInvoice };
  }, [supplierId, hasInvoice]);
}

import { multiplyQuantity, toMilli, type Milli } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { demandOf, savedLine } from '../../../editor/lines/line';
import { activeProducts } from '../../../editor/products/source';
import { orderProducts } from '../../catalogue/products/orderProducts';
import { coveringLine, stockInProducts } from './receiptLines';
import type { ReceiptValues } from './receiptTypes';

/** What an order asks of each product in base units, with its combos taken apart. */
async function goodsAskedBy({ store_id, details }: Schemas['Order']): Promise<Map<number, Milli>> {
  const asked = demandOf(details.map(savedLine));
  const comboIds = details.filter(({ kind }) => kind === 'combo').map((line) => line.product_id);
  for (const { id, components } of (await activeProducts(orderProducts({ store_id }), comboIds)).values()) {
    for (const { product_id, quantity } of components) {
      const more = multiplyQuantity(asked.get(id) ?? 0, toMilli(quantity));
      asked.set(product_id, (asked.get(product_id) ?? 0) + more);
    }
  }
  return asked;
}

/** A new stock-in of the goods that an order is short of. */
export async function stockInFor(id: string): Promise<{ orderCode: string; values: ReceiptValues }> {
  const { data: order } = await dataProvider.read('/order/{id}', { path: { id } });
  const { store_id } = order;
  const source = stockInProducts({ store_id });
  const asked = await goodsAskedBy(order);
  const lines = [...(await activeProducts(source, [...asked.keys()])).values()].flatMap((goods) => {
    const missing =
      (asked.get(goods.id) ?? 0) - toMilli(goods.stock_quantity) + toMilli(goods.expired_quantity);
    return missing > 0 ? [coveringLine(source, goods, missing)] : [];
  });
  return {
    orderCode: order.code,
    values: { store_id, order_id: order.id, supplier_id: null, lines },
  };
}

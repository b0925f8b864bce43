import { dataProvider } from '../../../providers/dataProvider';
import { unitsOf } from '../../../editor/lines/line';
import { activeProducts } from '../../../editor/products/source';
import { orderProducts } from '../../catalogue/products/orderProducts';
import type { OrderValues } from './orderType';

interface Repeat {
  code: string;
  values: Pick<OrderValues, 'store_id' | 'agency_id' | 'lines'>;
  /** The names of lines whose product or unit is no longer sold. */
  dropped: string[];
}

/** A new order with an earlier one's agent, products and quantities, at today's prices and rates. */
export async function orderAgain(id: string): Promise<Repeat> {
  const { code, store_id, agency_id, details } = (await dataProvider.read('/order/{id}', { path: { id } }))
    .data;
  // The new order earns its own gifts.
  const own = details.filter((line) => !line.promotion_id);
  const source = orderProducts({ store_id });
  const onSale = await activeProducts(
    source,
    own.map((line) => line.product_id),
  );

  const values: Repeat['values'] = { store_id, agency_id, lines: [] };
  const dropped = [];
  for (const { product_id, inventory_name, unit: unitName, quantity, is_gift } of own) {
    const product = onSale.get(product_id);
    const unit = product && unitsOf(product).find(({ name }) => name === unitName);
    if (unit)
      values.lines.push({
        ...source.lineOf(product, unit),
        quantity,
        ...(is_gift && { is_gift, unit_price: 0 }),
      });
    else dropped.push(inventory_name);
  }
  return { code, values, dropped };
}

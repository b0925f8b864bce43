import type { TranslateFunction } from 'react-admin';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { unitsOf } from '../../../editor/lines/line';
import { activeProducts } from '../../../editor/products/source';
import { orderProducts } from '../../catalogue/products/orderProducts';
import type { OrderValues } from './orderType';

type Basket = Schemas['UsualBasket'];

interface Repeat {
  values: Pick<OrderValues, 'store_id' | 'agency_id' | 'lines'>;
  notice: string;
  severity: 'info' | 'warning';
}

/** A new order of these goods, at today's prices and rates. Its notice names those that are no longer sold. */
async function repeat(
  { store_id, agency_id }: Omit<Repeat['values'], 'lines'>,
  details: (Basket['details'][number] & { is_gift?: boolean })[],
  said: string,
  translate: TranslateFunction,
): Promise<Repeat> {
  const source = orderProducts({ store_id });
  const onSale = await activeProducts(
    source,
    details.map((line) => line.product_id),
  );

  const values: Repeat['values'] = { store_id, agency_id, lines: [] };
  const dropped = [];
  for (const { product_id, inventory_name, unit: unitName, factor, quantity, is_gift } of details) {
    const product = onSale.get(product_id);
    const units = product ? unitsOf(product) : [];
    // A unit that has been renamed still has its size.
    const unit = units.find(({ name }) => name === unitName) ?? units.find((own) => own.factor === factor);
    if (product && unit)
      values.lines.push({
        ...source.lineOf(product, unit),
        quantity,
        ...(is_gift && { is_gift, unit_price: 0 }),
      });
    else dropped.push(inventory_name);
  }
  if (dropped.length === 0) return { values, notice: said, severity: 'info' };
  const left = translate('resources.orders.dropped', { names: dropped.join(', ') });
  return { values, notice: `${said}\n${left}`, severity: 'warning' };
}

/** An earlier order's agent, products and quantities. */
export async function orderAgain(id: string, translate: TranslateFunction): Promise<Repeat> {
  const { data } = await dataProvider.read('/order/{id}', { path: { id } });
  // The new order earns its own gifts.
  const own = data.details.filter((line) => !line.promotion_id);
  return repeat(data, own, translate('resources.orders.copied', { code: data.code }), translate);
}

/** What an agent usually takes. */
export async function usualBasket(id: string, translate: TranslateFunction): Promise<Repeat> {
  const { data } = await dataProvider.read('/agency/{id}/usual-basket', { path: { id } });
  if (data.details.length > 0)
    return repeat(data, data.details, translate('resources.orders.basket_filled'), translate);
  const { store_id, agency_id } = data;
  const notice = translate('resources.orders.no_basket');
  return { values: { store_id, agency_id, lines: [] }, notice, severity: 'warning' };
}

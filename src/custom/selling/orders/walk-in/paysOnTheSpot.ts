import type { Schemas } from '../../../../providers/apiTypes';

/** A walk-in customer pays at approval, unless the goods are to be delivered. */
export function paysOnTheSpot(order: Pick<Schemas['OrderRow'], 'agency' | 'delivery_address'>): boolean {
  return order.agency.is_default && !order.delivery_address;
}

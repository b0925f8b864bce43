import { sumBy } from '../../../../../domain/arithmetic';
import { groupBy } from '../../../../../domain/collections';
import type { Empties } from '../../../../../domain/containers';
import { LIMITS } from '../../../../../domain/limits';
import type { Device } from '../../../../device';
import type { Basket } from './basket';

/** A kind of container that leaves with a basket's goods. `quantity` is the empties handed back for them. */
export interface Swap extends Empties {
  name: string;
  going: number;
}

export function swapsIn(device: Device, { lines, empties }: Basket): Swap[] {
  const packed = lines.flatMap(({ product_id, unit, quantity }) => {
    const product = device.product(product_id);
    const { container_id, container_name } =
      (product?.unit === unit ? product : product?.alt_units.find(({ name }) => name === unit)) ?? {};
    return container_id ? { container_id, name: container_name ?? '', count: Math.floor(quantity || 0) } : [];
  });
  return [...groupBy(packed, (line) => line.container_id)].map(([container_id, own]) => ({
    container_id,
    name: own[0]?.name ?? '',
    going: sumBy(own, (line) => line.count),
    quantity: empties?.[container_id] ?? 0,
  }));
}

export function isMiscounted({ quantity }: Swap): boolean {
  return !Number.isInteger(quantity) || quantity < 0 || quantity > LIMITS.quantity;
}

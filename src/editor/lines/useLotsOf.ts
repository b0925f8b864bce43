import { namesLot } from '../../../domain/lots';
import type { Schemas } from '../../providers/apiTypes';
import { useApiQuery } from '../../providers/useApi';
import type { Product } from '../lineTypes';

export function lotsQuery({ id: product_id, store_id }: Product) {
  return { query: { product_id, store_id, sort_by: 'expires_on', per_page: 1_000 } } as const;
}

/** The named lots that a product has in stock, in the order in which they leave. */
export function useLotsOf(product: Product): Schemas['LotRow'][] {
  return useApiQuery('/inventory/lots', lotsQuery(product)).data?.data.filter(namesLot) ?? [];
}

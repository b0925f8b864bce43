import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { byId, distinct } from '../../../../../domain/collections';
import type { Day } from '../../../../../domain/dates';
import type { PriceRules, ProductRules, Promotion } from '../../../../../domain/price-rules';
import { toMilli } from '../../../../../domain/quantity';
import type { Schemas } from '../../../../providers/apiTypes';
import { dataProvider } from '../../../../providers/dataProvider';
import { IDS_PER_CALL } from '../../../../editor/products/source';

type Reply = Schemas['PriceRules'];

export interface OrderRules extends PriceRules {
  products: Map<number, ProductRules & Pick<Reply['products'][number], 'units'>>;
}

export interface Sale {
  store_id: number;
  agency_id?: number;
  order_id?: number;
  date?: Day;
}

const IN_THOUSANDTHS = ['per_quantity', 'gift_quantity', 'min_quantity', 'percent'] as const;

function promotionOf(sent: Reply['promotions'][number]): Promotion {
  const scaled = IN_THOUSANDTHS.map((name) => [name, sent[name] && toMilli(sent[name])]);
  return { ...sent, ...Object.fromEntries(scaled) } as Promotion;
}

export async function loadRules(sale: Sale, productIds: number[], signal?: AbortSignal): Promise<OrderRules> {
  const waiting = [...productIds];
  async function readNext(): Promise<Reply> {
    const ids = waiting.length > 0 ? waiting.splice(0, IDS_PER_CALL) : undefined;
    return (await dataProvider.read('/orders/price-rules', { query: { ...sale, ids }, signal })).data;
  }
  const first = await readNext();
  const replies = [first];
  while (waiting.length > 0) replies.push(await readNext());

  const { list, includes_vat } = first;
  const promotions = byId(replies.flatMap((reply) => reply.promotions));
  const products = replies.flatMap((reply) => reply.products);
  return {
    includes_vat,
    list: list && { ...list, percent_off: list.percent_off && toMilli(list.percent_off) },
    promotions: [...promotions.values()].toSorted((a, b) => a.id - b.id).map(promotionOf),
    products: byId(
      products.map((product) => ({
        ...product,
        rows: product.rows.map((row) => ({ ...row, min_quantity: toMilli(row.min_quantity) })),
      })),
    ),
  };
}

export function usePriceRules(
  sale: Sale,
  productIds: number[],
  enabled: boolean,
): UseQueryResult<OrderRules> {
  const ids = distinct(productIds).toSorted((a, b) => a - b);
  return useQuery({
    queryKey: ['price rules', sale, ids],
    queryFn: ({ signal }) => loadRules(sale, ids, signal),
    placeholderData: keepPreviousData,
    enabled,
  });
}

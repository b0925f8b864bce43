import { dayOf, formatDay } from '../../../domain/dates';
import { formatMoney } from '../../../domain/money';
import type { Permission } from '../../../domain/permissions';
import type { Access } from '../../providers/access';
import { dataProvider } from '../../providers/dataProvider';

const NEWEST = { per_page: 5 };
const BY_NAME = { ...NEWEST, sort_by: 'name', sort_direction: 'asc' } as const;

export interface Hit {
  title: string;
  /** What tells it from its namesakes. */
  details: string[];
  path: string;
  storeId?: number;
}

/** Without a `store_id`, all of the user's stores. */
type Scope = Pick<Access, 'isSalesStaff'> & { store_id?: number };

interface Finder {
  /** A locale key. */
  group: string;
  permission: Permission;
  find: (text: string, scope: Scope, signal: AbortSignal) => Promise<Hit[]>;
}

/** The kinds of record that the search looks through. The server narrows each to what the user may see. */
export const FINDERS: Finder[] = [
  {
    group: 'search.orders',
    permission: 'order-list',
    async find(keyword, { isSalesStaff, store_id }, signal) {
      const { data } = await dataProvider.read('/orders', {
        query: { keyword, store_id, ...NEWEST },
        signal,
      });
      return data.map((order) => ({
        title: order.code,
        details: [
          order.agency.name,
          formatDay(order.date ?? dayOf(order.created_at)),
          formatMoney(order.total),
        ],
        path: `${isSalesStaff ? '/my-orders' : '/orders'}/detail/${order.id}`,
        storeId: order.store_id,
      }));
    },
  },
  {
    group: 'search.agents',
    permission: 'customer-list',
    async find(keyword, { store_id }, signal) {
      const { data } = await dataProvider.read('/agency', {
        query: { keyword, store_id, ...BY_NAME, merged: 1 },
        signal,
      });
      return data.map((agent) => ({
        title: agent.name,
        details: [agent.phone, agent.address],
        path: `/agents/detail/${agent.id}`,
        storeId: agent.store_count === undefined ? agent.store_id : undefined,
      }));
    },
  },
  {
    group: 'search.products',
    permission: 'product-list',
    async find(name, { isSalesStaff, store_id }, signal) {
      const { data } = await dataProvider.read('/products', {
        query: { name, store_id, ...BY_NAME, merged: 1 },
        signal,
      });
      return data.map((product) => {
        const editor = product.kind === 'combo' ? '/products/combo/view' : '/products/detail';
        return {
          title: product.name,
          details: [product.code, product.unit],
          path: isSalesStaff
            ? `/my-products?name=${encodeURIComponent(product.code)}`
            : `${editor}/${product.id}`,
          storeId: product.stock_by_store?.length ? undefined : product.store_id,
        };
      });
    },
  },
];

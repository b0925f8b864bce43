import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { distinct } from '../../../domain/collections';
import type { StockStatus } from '../../../domain/documents';
import type { Dong } from '../../../domain/money';
import { unitNamed } from '../lines/line';
import type { Line, Product, ProductUnit } from '../lineTypes';

export interface ProductSearch {
  name?: string;
  /** An exact code or barcode. */
  code?: string;
  ids?: number[];
  /** The product that a QR label names, which may be another store's row of it. */
  label_id?: number;
  placed_products?: 1;
  stock_status?: StockStatus;
  category_id?: number;
  include_inactive?: 1;
  page?: number;
  per_page?: number;
}

interface ProductPage<P> {
  data: P[];
  meta: { total: number };
}

/** For a document with one line for each product, which holds a count in each of its units. */
export interface Tally<L> {
  read: (line: L, unit: string) => number | null;
  write: (line: L, unit: string, quantity: number | null) => Partial<L>;
}

/** Where a kind of document finds its products, and how one becomes a line. */
export interface ProductSource<L extends Line, P extends Product> {
  /** All that `find` depends on, such as the store and the agent. */
  key: unknown[];
  find: (search: ProductSearch, signal?: AbortSignal) => Promise<ProductPage<P>>;
  lineOf: (product: P, unit: ProductUnit) => L;
  /** The unit that a product found by name starts in. A code or barcode means its own. */
  unitOf?: (product: P) => string | null;
  /** Shown beside a product before it is added. */
  priceOf?: (product: P, unit: ProductUnit) => Dong | null;
  /** What is off sale can still be returned and counted. */
  takesInactive?: boolean;
  /** Whether there is an agent or supplier whose "placed products" can be asked for. */
  hasParty?: boolean;
  /** Offers the stock-status filter in the table of products. */
  filtersByStock?: boolean;
  tally?: Tally<L>;
}

export function preselectedUnit<P extends Product>(
  { unitOf }: Pick<ProductSource<Line, P>, 'unitOf'>,
  product: P,
): ProductUnit {
  return unitNamed(product, unitOf?.(product) ?? null);
}

export function canTake({ takesInactive }: { takesInactive?: boolean }, product: Product): boolean {
  return takesInactive || !product.off_sale;
}

/** A search for what the document can take. */
export function searchIn(
  { takesInactive }: { takesInactive?: boolean },
  search: ProductSearch,
): ProductSearch {
  return takesInactive ? { ...search, include_inactive: 1 } : search;
}

/** Few enough for the URL to pass any proxy. */
export const IDS_PER_CALL = 250;

/** These products by id, inactive ones included. */
export async function productsById<P extends Product>(
  { find }: Pick<ProductSource<Line, P>, 'find'>,
  wanted: number[],
): Promise<Map<number, P>> {
  const ids = distinct(wanted);
  const found = new Map<number, P>();
  while (ids.length > 0) {
    const { data } = await find({ ids: ids.splice(0, IDS_PER_CALL), per_page: IDS_PER_CALL });
    for (const product of data) found.set(product.id, product);
  }
  return found;
}

/** Those of these products that can go on a new line, by id. */
export async function activeProducts<P extends Product>(
  source: Pick<ProductSource<Line, P>, 'find' | 'takesInactive'>,
  wanted: number[],
): Promise<Map<number, P>> {
  return new Map([...(await productsById(source, wanted))].filter(([, product]) => canTake(source, product)));
}

export function useProducts<L extends Line, P extends Product>(
  source: ProductSource<L, P> | undefined,
  search: ProductSearch,
  enabled = true,
): UseQueryResult<ProductPage<P> | undefined> {
  return useQuery({
    queryKey: ['line products', source?.key, search],
    queryFn: ({ signal }) => source?.find(searchIn(source, search), signal),
    enabled: enabled && source !== undefined,
    placeholderData: keepPreviousData,
  });
}

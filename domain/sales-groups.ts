export const GROUPINGS = [
  'day',
  'product',
  'category',
  'brand',
  'agent',
  'sales',
  'cashier',
  'store',
] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** By category or brand, the id of the group of price adjustments, which are of no product. */
export const NO_PRODUCT = -1;

/** The field that names each kind of group, and the one that names the group of none. */
export const GROUP_LABELS = {
  day: ['date'],
  product: ['product_name', 'price_changes_group'],
  category: ['category', 'no_category'],
  brand: ['brand', 'without_brand'],
  agent: ['agency_name'],
  sales: ['sales_id', 'no_sales_person'],
  cashier: ['cashier', 'no_cashier'],
  store: ['store'],
} as const;

/** The field that stands for the name of a group that has none. */
export function namelessLabel(grouping: Grouping, id: number) {
  return GROUP_LABELS[id === NO_PRODUCT ? 'product' : grouping][1] ?? GROUP_LABELS[grouping][0];
}

/** Goods have no count of orders, since one order holds many. */
export function countsOrders(grouping: Grouping): boolean {
  return !['product', 'category', 'brand'].includes(grouping);
}

export function countsCollected(grouping: Grouping): boolean {
  return countsOrders(grouping) && grouping !== 'cashier';
}

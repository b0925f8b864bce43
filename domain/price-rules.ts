import type { Day } from './dates';
import type { Dong } from './money';
import type { Milli } from './quantity';

// What prices an order. Percents are in thousandths, and quantities in thousandths of the base unit.

export const PROMOTION_KINDS = ['gift', 'percent', 'order'] as const;
export type PromotionKind = (typeof PROMOTION_KINDS)[number];

export const PRICE_SOURCES = ['typed', 'price_list', 'list_percent', 'assigned', 'product', 'gift'] as const;
export type PriceSource = (typeof PRICE_SOURCES)[number];

export interface ListRow {
  /** Null is the base unit. */
  unit: string | null;
  min_quantity: Milli;
  /** With or without VAT, as the order's prices are. */
  price: Dong;
}

export interface ProductRules {
  /** The product's own rate, also in a household. */
  vat: number;
  /** Its rows in the buyer's list. */
  rows: readonly ListRow[];
  promotion_ids: readonly number[];
}

interface Named {
  id: number;
  name: string;
}

export interface GiftPromotion extends Named {
  kind: 'gift';
  per_quantity: Milli;
  gift_product_id: number;
  gift_name: string;
  gift_unit: string;
  gift_quantity: Milli;
}

export interface PercentPromotion extends Named {
  kind: 'percent';
  min_quantity: Milli;
  percent: Milli;
}

export interface OrderPromotion extends Named {
  kind: 'order';
  min_amount: Dong;
  amount: Dong | null;
  percent: Milli | null;
  /** Of its two amounts. */
  includes_vat: boolean;
}

export type Promotion = GiftPromotion | PercentPromotion | OrderPromotion;

/** What holds for one buyer, in one store, on one day: see `isRunning` and `isOfferedTo`. */
export interface PriceRules {
  /** Of the order's prices. */
  includes_vat: boolean;
  list: (Named & { percent_off: Milli | null }) | null;
  /** Oldest first, which settles a tie. */
  promotions: readonly Promotion[];
  products: ReadonlyMap<number, ProductRules>;
}

export function isRunning(dates: { starts_on: Day | null; ends_on: Day | null }, day: Day): boolean {
  return (dates.starts_on ?? day) <= day && day <= (dates.ends_on ?? day);
}

export const RULE_STATES = ['running', 'upcoming', 'ended', 'paused'] as const;
export type RuleState = (typeof RULE_STATES)[number];

export function stateOn(
  rule: { starts_on: Day | null; ends_on: Day | null; status?: number },
  day: Day,
): RuleState {
  if ((rule.ends_on ?? day) < day) return 'ended';
  if (rule.status === 0) return 'paused';
  return isRunning(rule, day) ? 'running' : 'upcoming';
}

/** An empty list sets no limit. */
export interface Audience {
  store_ids: readonly number[];
  price_list_ids: readonly number[];
  contact_ids: readonly number[];
}

export interface Buyer {
  store_id: number;
  contact_id: number | null;
  /** The agent's own, or else the store's. */
  price_list_id: number | null;
}

export function isOfferedTo({ store_ids, price_list_ids, contact_ids }: Audience, buyer: Buyer): boolean {
  if (store_ids.length > 0 && !store_ids.includes(buyer.store_id)) return false;
  return (
    price_list_ids.length + contact_ids.length === 0 ||
    price_list_ids.some((id) => id === buyer.price_list_id) ||
    contact_ids.some((id) => id === buyer.contact_id)
  );
}

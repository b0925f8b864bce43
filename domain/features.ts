export const BUSINESS_KINDS = ['distributor', 'shop'] as const;
export type BusinessKind = (typeof BUSINESS_KINDS)[number];

/** Whose defaults a business starts from. `upgraded` is a store that is older than the switches. */
export type Preset = BusinessKind | 'upgraded';

/** What a business can switch off, each with the presets that have it on. A switch changes screens, never the API. */
const ON_FOR = {
  sales_staff: ['distributor', 'upgraded'],
  commission: ['distributor'],
  transfers: ['distributor', 'upgraded', 'several_stores'],
  warranty: ['distributor', 'upgraded'],
  purchase_orders: ['distributor'],
  price_lists: ['distributor'],
  due_dates: ['distributor'],
  landed_costs: ['shop', 'distributor', 'upgraded'],
  lots: ['shop', 'distributor'],
  containers: ['distributor'],
  promotions: ['shop', 'distributor'],
  counter: ['shop'],
  combos: ['shop', 'distributor', 'upgraded'],
  e_invoices: ['shop', 'distributor', 'upgraded'],
  shifts: ['shop'],
  trips: ['distributor'],
  funds: ['distributor'],
  bank_lines: ['shop', 'distributor', 'upgraded'],
  bank_feed: ['shop', 'distributor', 'upgraded'],
  tax_books: ['shop', 'distributor', 'upgraded'],
  api_keys: ['shop', 'distributor', 'upgraded'],
} satisfies Record<string, (Preset | 'several_stores')[]>;

export type Feature = keyof typeof ON_FOR;
export const FEATURES = Object.keys(ON_FOR) as [Feature, ...Feature[]];

export type Switches = Partial<Record<Feature, boolean>>;

/** The features that are on: as the business has switched them, or else as its preset has them. */
export function featuresOf(preset: Preset, storeCount: number, switches: Switches): Feature[] {
  const fits = (on: string): boolean => on === preset || (on === 'several_stores' && storeCount > 1);
  return FEATURES.filter((feature) => switches[feature] ?? ON_FOR[feature].some(fits));
}

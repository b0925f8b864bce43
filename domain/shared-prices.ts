import { scale } from './arithmetic';
import { LIMITS } from './limits';
import type { Dong } from './money';
import { uniqueKey } from './text';

/** A product's prices as one store has them. */
export interface ListPrices {
  unit: string;
  price: Dong;
  market_price: Dong | null;
  vat: number;
  alt_units: readonly { name: string; price: Dong | null }[];
}

/** By the key of the unit's name. Null is a unit that follows the base unit, or no market price. */
export type PriceList<Price = Dong | null> = ReadonlyMap<string, Price>;

/** Each price stays as it was typed, so converting it there and back never moves it by a đồng. */
export type SharedPrices = PriceList<[amount: Dong | null, includesVat: boolean]>;

/** No unit has an empty name. */
const MARKET = '';

/** A household adds no VAT, so its price is all that a customer pays. */
export function includesVat(store: { is_company: number; prices_include_vat: number }): boolean {
  return store.prices_include_vat === 1 || store.is_company === 0;
}

export function convertedPrice(price: Dong, vat: number, includes: { from: boolean; to: boolean }): Dong {
  if (vat <= 0 || includes.from === includes.to) return price;
  return includes.to
    ? Math.min(scale(price, 100 + vat, 100), LIMITS.money - 1)
    : scale(price, 100, 100 + vat);
}

export function priceListOf({ unit, price, market_price, alt_units }: ListPrices): PriceList {
  return new Map([
    [MARKET, market_price],
    [uniqueKey(unit), price],
    ...alt_units.map((other) => [uniqueKey(other.name), other.price] as const),
  ]);
}

export function renamedPrices<Price>(
  prices: PriceList<Price>,
  renamings: readonly { from: string; to: string }[],
): PriceList<Price> {
  const keys = new Map(renamings.map(({ from, to }) => [uniqueKey(from), uniqueKey(to)]));
  return new Map([...prices].map(([key, price]) => [keys.get(key) ?? key, price]));
}

/** A price that the list lacks stays as the product has it. */
export function withPrices<Product extends ListPrices>(product: Product, prices: PriceList): Product {
  const listed = (key: string, own: Dong | null): Dong | null =>
    prices.has(key) ? (prices.get(key) ?? null) : own;
  return {
    ...product,
    price: prices.get(uniqueKey(product.unit)) ?? product.price,
    market_price: listed(MARKET, product.market_price),
    alt_units: product.alt_units.map((unit) => ({
      ...unit,
      price: listed(uniqueKey(unit.name), unit.price),
    })),
  };
}

/** What the shared prices come to in a store. */
export function pricesInStore(shared: SharedPrices, vat: number, to: boolean): PriceList {
  return new Map(
    [...shared].map(([key, [price, from]]) => [key, price && convertedPrice(price, vat, { from, to })]),
  );
}

/** The shared prices after a store has saved a product. Those among `unchanged` were not typed, and so change nothing. */
export function revisedPrices(
  shared: SharedPrices,
  saved: ListPrices,
  unchanged: PriceList,
  includes: boolean,
): SharedPrices {
  const shown = pricesInStore(shared, saved.vat, includes);
  return new Map(
    [...priceListOf(saved)].map(([key, price]) => {
      const stated = shared.get(key);
      const isUsable = stated && (stated[0] !== null || key !== uniqueKey(saved.unit));
      const stays = isUsable && (price === unchanged.get(key) || price === shown.get(key));
      return [key, stays ? stated : [price, includes]];
    }),
  );
}

/** Whether a store would sell at other prices on the shared ones. Having no market price is no difference. */
export function differsFrom(own: ListPrices, shared: PriceList): boolean {
  return [...priceListOf(own)].some(
    ([key, price]) => price !== (shared.get(key) ?? null) && (key !== MARKET || price !== null),
  );
}

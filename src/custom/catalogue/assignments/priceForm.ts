import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { defaultPrice, type PriceSources, proportionalPrice } from '../../../../domain/pricing';
import { toMilli } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';

export type Product = Schemas['Product'];
type AltUnit = Product['alt_units'][number];

export interface PricedUnit {
  unit: string;
  /** Null leaves the unit without a price of its own. */
  price: number | null;
  /** What it sells at without one. */
  usual: number | null;
  /** Someone chose it, so it does not follow the base unit's price. */
  isChosen: boolean;
}

interface PricedProduct {
  id: number;
  name: string;
  price: number | null;
  units: PricedUnit[];
  /** Of the assigned prices that it started from. */
  version?: number;
}

/** The ticked products, with the prices typed for them. */
export interface PriceValues {
  selected_prods: PricedProduct[];
}

function sourcesOf({ price }: Product, { factor, price: unitPrice }: AltUnit): PriceSources {
  return { price, factor: toMilli(factor), unitPrice };
}

export function isPrice(price: number | null): price is number {
  return price !== null && price >= 0;
}

/** With a price for the base unit. Units whose price nobody chose follow it in proportion to their list prices. */
function repriced(product: Product, price: number | null, former: readonly PricedUnit[] = []): PricedProduct {
  const units = product.alt_units.map((unit): PricedUnit => {
    const sources = sourcesOf(product, unit);
    const chosen = former.find((own) => own.unit === unit.name && own.isChosen);
    const prefilled = isPrice(price) ? proportionalPrice(price, sources) : null;
    const usual = isPrice(price) ? defaultPrice({ ...sources, assignedPrice: price }) : null;
    return {
      unit: unit.name,
      price: chosen ? chosen.price : prefilled,
      usual,
      isChosen: chosen !== undefined,
    };
  });
  return { id: product.id, name: product.name, price, units };
}

/** A product at the prices that are assigned, or else at its list prices. */
export function priced(product: Product): PricedProduct {
  const assigned = product.sales_product_by_sale;
  const entry = repriced(product, assigned?.price ?? product.price);
  if (!assigned) return entry;
  const units = entry.units.map((unit) => {
    const own = assigned.unit_prices.find((stored) => stored.unit === unit.unit)?.price;
    return { ...unit, price: own ?? unit.usual, isChosen: own !== undefined && own !== unit.price };
  });
  return { ...entry, units, version: assigned.version };
}

export function hasPrices(product: PricedProduct): product is PricedProduct & { price: number } {
  return isPrice(product.price) && product.units.every(({ price }) => price === null || isPrice(price));
}

/** The unit prices to save. One that would hold anyway is left out, so that it goes on following the base unit's. */
export function ownPrices({ units }: PricedProduct): { unit: string; price: number }[] {
  return units.flatMap(({ unit, price, usual, isChosen }) =>
    price !== null && (isChosen || price !== usual) ? { unit, price } : [],
  );
}

export function useTicked(): [PricedProduct[], (ticked: PricedProduct[]) => void] {
  const { setValue } = useFormContext<PriceValues>();
  const ticked = useWatch<PriceValues, 'selected_prods'>({ name: 'selected_prods' });
  return [ticked, (next) => setValue('selected_prods', next)];
}

/** Unticks a row whose assigned prices have changed since it was ticked, so that it shows the present ones. */
export function useUntickIfStale({ id, sales_product_by_sale }: Product): void {
  const { getValues, setValue } = useFormContext<PriceValues>();
  const version = sales_product_by_sale?.version ?? 0;
  useEffect(() => {
    const ticked = getValues('selected_prods');
    const fresh = ticked.filter((entry) => entry.id !== id || (entry.version ?? 0) >= version);
    if (fresh.length < ticked.length) setValue('selected_prods', fresh);
  }, [getValues, setValue, id, version]);
}

interface RowPrices {
  entry: PricedProduct;
  setPrice: (price: number | null) => void;
  setUnitPrice: (unit: string, price: number | null) => void;
  /** Puts the row back as it is now. */
  restore: () => void;
}

/** A row's prices. Typing one ticks the row. */
export function usePrices(product: Product): RowPrices {
  const [ticked, setTicked] = useTicked();
  const entry = ticked.find(({ id }) => id === product.id) ?? priced(product);
  const set = (next: PricedProduct): void => setTicked([...ticked.filter((other) => other !== entry), next]);
  return {
    entry,
    setPrice: (price) => set({ ...entry, ...repriced(product, price, entry.units) }),
    setUnitPrice: (unit, price) =>
      set({
        ...entry,
        units: entry.units.map((own) =>
          own.unit === unit ? { ...own, price, isChosen: price !== null } : own,
        ),
      }),
    restore: () => setTicked(ticked),
  };
}

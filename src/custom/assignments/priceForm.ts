import { useFormContext, useWatch } from 'react-hook-form';
import type { Schemas } from '../../providers/apiTypes';

export type Product = Schemas['Product'];

export interface PricedProduct {
  id: number;
  name: string;
  price: number | null;
}

/** The ticked products, with the prices typed for them. */
export interface PriceValues {
  selected_prods: PricedProduct[];
}

export function priced({ id, name, price, sales_product_by_sale }: Product): PricedProduct {
  return { id, name, price: sales_product_by_sale?.price ?? price };
}

export function hasPrice(product: PricedProduct): product is PricedProduct & { price: number } {
  return product.price !== null && product.price >= 0;
}

export function useTicked(): [PricedProduct[], (ticked: PricedProduct[]) => void] {
  const { setValue } = useFormContext<PriceValues>();
  const ticked = useWatch<PriceValues, 'selected_prods'>({ name: 'selected_prods' });
  return [ticked, (next) => setValue('selected_prods', next)];
}

/** A row's price. Typing one ticks the row. */
export function usePrice(product: Product): [PricedProduct, (price: number | null) => void] {
  const [ticked, setTicked] = useTicked();
  const entry = ticked.find(({ id }) => id === product.id) ?? priced(product);
  return [entry, (price) => setTicked([...ticked.filter((other) => other !== entry), { ...entry, price }])];
}

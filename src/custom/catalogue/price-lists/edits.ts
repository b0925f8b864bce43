import { useFormContext, useWatch } from 'react-hook-form';
import { listedPrice } from '../../../../domain/order-pricing';
import { toMilli } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import type { PriceList } from './cells';

export type Product = Schemas['PriceListProduct'];

export interface Place {
  unit: string;
  /** In base units. */
  min_quantity: number;
}

/** Null empties a cell. A draft could not keep NaN. */
type Typed = number | null | 'unreadable';

export interface Edit extends Place {
  product_id: number;
  name: string;
  price: Typed;
}

/** Only the cells that differ from what is saved, so they last across pages and searches. */
export interface GridValues {
  edits: Edit[];
}

export interface Line extends Place {
  of: Product['units'][number];
  price: Typed;
  isEdited: boolean;
  /** What a buyer on the list pays there, whether or not this cell gives it. */
  charged: number;
}

const isAt = (a: Place) => (b: Place) => a.unit === b.unit && a.min_quantity === b.min_quantity;

/** A line for each unit, and under it one for each of its quantity breaks. */
export function linesOf(list: PriceList, product: Product, edits: readonly Edit[]): Line[] {
  const cells = [...product.rows.filter((row) => !edits.some(isAt(row))), ...edits];
  const rows = cells.flatMap(({ unit, min_quantity, price }) =>
    typeof price === 'number' && price >= 0
      ? { unit: unit === product.unit ? null : unit, min_quantity: toMilli(min_quantity), price }
      : [],
  );
  const rules = {
    includes_vat: list.prices_include_vat === 1,
    list: { ...list, percent_off: list.percent_off && toMilli(list.percent_off) },
    promotions: [],
    products: new Map([[product.id, { vat: product.vat, rows, promotion_ids: [] }]]),
  };
  return product.units.flatMap((of) => {
    const [unit, factor] = [of.name, toMilli(of.factor)];
    const own = cells.filter((cell) => cell.unit === unit);
    const minimums = new Set([0, ...own.map((cell) => cell.min_quantity).toSorted((a, b) => a - b)]);
    const sold = {
      ...of,
      unit,
      factor,
      product_id: product.id,
      quantity: 0,
      is_gift: false,
      typed_price: null,
      assigned_price: null,
    };
    return [...minimums].map((min_quantity) => {
      const place = { unit, min_quantity };
      return {
        ...place,
        of,
        price: own.find(isAt(place))?.price ?? null,
        isEdited: edits.some(isAt(place)),
        charged: listedPrice(rules, sold, Math.max(toMilli(min_quantity), factor)).default_price,
      };
    });
  });
}

/** Without a price, `setPrice` puts back what is saved. */
export function useEdits(product: Product): [edits: Edit[], setPrice: (place: Place, price?: Typed) => void] {
  const { getValues, setValue } = useFormContext<GridValues>();
  const isOwn = (edit: Edit): boolean => edit.product_id === product.id;
  const edits = useWatch({ name: 'edits', compute: (all: Edit[]) => all.filter(isOwn) });

  function setPrice({ unit, min_quantity }: Place, price?: Typed): void {
    const place = { unit, min_quantity };
    const others = getValues('edits').filter((edit) => !(isOwn(edit) && isAt(place)(edit)));
    const saved = product.rows.find(isAt(place))?.price;
    // A new break stays while its price is typed again.
    const isAsSaved = price === undefined || price === (min_quantity > 0 ? saved : (saved ?? null));
    setValue(
      'edits',
      isAsSaved ? others : [...others, { ...place, product_id: product.id, name: product.name, price }],
    );
  }
  return [edits, setPrice];
}

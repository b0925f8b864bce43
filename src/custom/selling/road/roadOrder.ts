import { LIMITS } from '../../../../domain/limits';
import type { Dong } from '../../../../domain/money';
import { priceByRules } from '../../../../domain/order-pricing';
import { toMilli } from '../../../../domain/quantity';
import { computeTotals } from '../../../../domain/totals';
import type { Catalogue, DraftBody } from '../../../device';
import { isQuantity } from '../../../editor/lines/line';

export interface RoadLine {
  product_id: number;
  unit: string;
  quantity: number | null;
  /** Null leaves it to the rules. */
  unit_price: Dong | null;
}

export interface RoadOrder {
  agency_id?: number;
  details: RoadLine[];
  note: string;
}

export interface LineEstimate {
  price: Dong;
  /** The least that a sales person may type. */
  least: Dong;
  isValid: boolean;
}

export interface Estimate {
  /** Undefined for a product or unit that is no longer on sale. */
  lines: (LineEstimate | undefined)[];
  gifts: { id: number; name: string; unit: string; quantity: number }[];
  discount: Dong;
  total: Dong;
}

export function orderOf({ agency_id, details = [], note }: Omit<DraftBody, 'store_id'>): RoadOrder {
  return {
    agency_id: agency_id ?? undefined,
    note: note ?? '',
    details: details.map(({ product_id, unit, quantity, unit_price }) => ({
      product_id: product_id ?? 0,
      unit: unit ?? '',
      quantity,
      unit_price: unit_price ?? null,
    })),
  };
}

function isPrice(price: Dong | null): price is Dong {
  return price !== null && price >= 0 && price < LIMITS.money;
}

/** By the device's copy. The server prices the draft again when it arrives. */
export function estimateOf(catalogue: Catalogue, { agency_id, details }: RoadOrder): Estimate {
  const rules = catalogue.rules({ agency_id, product_ids: details.map((line) => line.product_id) });
  const sellable = details.flatMap((own) => {
    const product = rules.products.get(own.product_id);
    const unit = product?.units.find(({ name }) => name === own.unit);
    if (!product || !unit || catalogue.product(own.product_id)?.off_sale) return [];
    return {
      ...own,
      ...unit,
      own,
      factor: toMilli(unit.factor),
      quantity: isQuantity(own.quantity) ? toMilli(own.quantity) : 0,
      vat: catalogue.is_company ? product.vat : 0,
      is_gift: false,
      typed_price: isPrice(own.unit_price) ? own.unit_price : null,
    };
  });
  const priced = priceByRules(rules, sellable);
  const discount = priced.discount?.amount ?? 0;
  const { total } = computeTotals(
    priced.lines.map(({ line, price }) => ({ ...line, unit_price: price.unit_price })),
    { discount_amount: discount, prices_include_vat: rules.includes_vat },
  );
  return {
    lines: details.map((own) => {
      const found = priced.lines.find(({ line }) => line.own === own);
      if (!found) return undefined;
      const price = found.price.rule_price;
      const least = Math.min(price, found.line.assigned_price ?? 0);
      const isPriced = own.unit_price === null || (isPrice(own.unit_price) && own.unit_price >= least);
      return { price, least, isValid: isPriced && isQuantity(own.quantity) };
    }),
    gifts: priced.gifts.map(({ promotion: { id, gift_name, gift_unit }, quantity }) => ({
      id,
      name: gift_name,
      unit: gift_unit,
      quantity,
    })),
    discount,
    total,
  };
}

import type { Dong } from '../../../../domain/money';
import type { Access } from '../../../providers/access';
import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import { savedLine, sentLot } from '../../../editor/lines/line';
import { checkPricedLine, type PricedLine } from '../../../editor/pricing/pricedLine';
import type { DocumentType, DocumentValues } from '../../../editor/types';
import { DOCUMENT_SCREENS, OWN_ORDER_SCREENS } from '../../../kinds';

export type Order = Schemas['Order'];

/** The optional fields are worked out for the screen, and are not in the form. */
export interface OrderLine extends PricedLine {
  rule_price?: Dong;
  why?: string;
  hint?: string;
}

export function isTyped({ price_source = 'typed' }: PricedLine): boolean {
  return price_source === 'typed';
}

export interface OrderValues extends DocumentValues<OrderLine> {
  declined_promotion_ids?: number[];
  agency_id: number | null;
  discount_amount: Dong | null;
  /** In place of the amount, while the order is a draft. */
  discount_percent: number | null;
}

export type OrderType = DocumentType<Order, OrderValues, BodyOf<'/orders/upsert'>>;

export function orderLines({ details }: Pick<Order, 'details'>): PricedLine[] {
  return details.map((saved) => {
    const { unit_price, default_price, vat, is_gift, price_source, promotion_id } = saved;
    const reference_price = default_price ?? unit_price;
    return {
      ...savedLine(saved),
      unit_price,
      reference_price,
      vat,
      is_gift,
      price_source,
      promotion_id,
      given_vat: vat,
      is_saved: true,
    };
  });
}

/** A draft's promoted gifts are shown apart, unless they are all that is left of a back-order. */
export function startingValues(order: Order): Partial<OrderValues> {
  const own = order.details.filter((line) => !line.promotion_id);
  const details = order.status === 'draft' && own.length > 0 ? own : order.details;
  return { lines: orderLines({ details }), declined_promotion_ids: order.declined_promotion_ids };
}

/** Sales staff have the same orders under their own paths, and leave the VAT rate to the server. */
export function orderTypeFor({ isSalesStaff }: Access): OrderType {
  return {
    ...(isSalesStaff ? OWN_ORDER_SCREENS : DOCUMENT_SCREENS.order),
    resource: 'orders',
    checkLine: checkPricedLine,
    bodyOf: (values) => ({
      // The server takes an amount that differs from the percent as the end of the percent.
      discount_amount: values.discount_percent === null ? (values.discount_amount ?? 0) : undefined,
      declined_promotion_ids: values.declined_promotion_ids,
      details: values.lines.map((line) => ({
        product_id: line.product_id,
        unit: line.unit,
        ...sentLot(line),
        // An untyped price is the server's to give.
        unit_price: isTyped(line) ? line.unit_price : undefined,
        price_source: line.price_source,
        is_gift: line.is_gift,
        // Left out, a gift by hand could be taken for a promotion's that is sent back.
        promotion_id: line.is_gift ? (line.promotion_id ?? null) : undefined,
        quantity: line.quantity ?? 0,
        default_price: line.reference_price || undefined,
        // Left out, it is the product's rate at this moment.
        vat: isSalesStaff || (!line.is_saved && line.vat === line.given_vat) ? undefined : line.vat,
      })),
    }),
    actionsPath: '/orders',
  };
}

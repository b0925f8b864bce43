import type { Dong } from '../../../../domain/money';
import type { Access } from '../../../providers/access';
import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import { savedLine } from '../../../editor/lines/line';
import { checkPricedLine, type PricedLine } from '../../../editor/pricing/pricedLine';
import type { DocumentType, DocumentValues } from '../../../editor/types';
import { DOCUMENT_SCREENS, OWN_ORDER_SCREENS } from '../../../kinds';

export type Order = Schemas['Order'];

export interface OrderValues extends DocumentValues<PricedLine> {
  agency_id: number | null;
  discount_amount: Dong | null;
  /** In place of the amount, while the order is a draft. */
  discount_percent: number | null;
}

export type OrderType = DocumentType<Order, OrderValues, BodyOf<'/orders/upsert'>>;

export function orderLines(order: Order): PricedLine[] {
  return order.details.map((saved) => {
    const { unit_price, default_price, vat, is_gift } = saved;
    const reference_price = default_price ?? unit_price;
    return { ...savedLine(saved), unit_price, reference_price, vat, is_gift, given_vat: vat, is_saved: true };
  });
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
      details: values.lines.map(({ product_id, unit, quantity, unit_price, is_gift, ...line }) => ({
        product_id,
        unit,
        unit_price,
        is_gift,
        quantity: quantity ?? 0,
        default_price: line.reference_price || undefined,
        // Left out, it is the product's rate at this moment.
        vat: isSalesStaff || (!line.is_saved && line.vat === line.given_vat) ? undefined : line.vat,
      })),
    }),
    actionsPath: '/orders',
  };
}

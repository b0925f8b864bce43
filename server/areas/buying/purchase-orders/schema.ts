import { z } from 'zod';
import { PURCHASE_PROGRESS } from '../../../../domain/purchase-orders';
import { pick } from '../../../http/audit';
import { Amount, Id, listOf, VatRate } from '../../../http/fields';
import { out } from '../../../http/replies';
import {
  AMOUNTS_OUTPUT,
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  LINE_INPUT,
  PartyRef,
  PRICED_LINE_OUTPUT,
} from '../../../documents';

const AS_LAST_TIME = {
  description: 'By default as on the last purchase, from this supplier or else from any',
};

// Lots are known only when the goods come.
const PurchaseItem = z.object({
  ...pick(LINE_INPUT, ['product_id', 'code', 'quantity', 'unit']),
  price: Amount.nullish().meta(AS_LAST_TIME),
  default_price: Amount.nullish().meta({ description: "The supplier's price before its discount" }),
  vat: VatRate.nullish().meta(AS_LAST_TIME),
});
export type PurchaseItem = z.output<typeof PurchaseItem>;

export const PurchaseOrderSave = z
  .object({ ...DRAFT_INPUT, supplier_id: Id.optional(), items: listOf(PurchaseItem).optional() })
  .meta({ id: 'PurchaseOrderSave' });
export type PurchaseOrderSave = z.output<typeof PurchaseOrderSave>;

export const Closing = z
  .object({
    items: listOf(z.object({ id: Id }))
      .optional()
      .meta({ description: 'The lines to close. All by default' }),
  })
  .meta({ id: 'PurchaseOrderClosing' });
export type Closing = z.output<typeof Closing>;

export const PurchaseOrderRow = z
  .object({
    ...DOCUMENT_OUTPUT,
    ...AMOUNTS_OUTPUT,
    supplier_id: out.id,
    supplier: PartyRef,
    progress: z.enum(PURCHASE_PROGRESS).nullable().meta({ description: 'Null unless it stands approved' }),
  })
  .meta({ id: 'PurchaseOrderRow' });

export const PurchaseOrder = PurchaseOrderRow.extend({
  items: z.array(
    z.object({
      ...PRICED_LINE_OUTPUT,
      price: out.money,
      received: out.quantity.meta({ description: "On approved stock-ins, in the line's unit" }),
      remaining: out.quantity.meta({ description: 'Still to come. 0 once closed or cancelled' }),
      is_closed: out.yesNo,
    }),
  ),
  to_receive: z
    .array(
      z.object({
        product_id: out.id,
        unit: out.text,
        quantity: out.quantity,
        price: out.money.nullable().meta({ description: 'Null where the order gave the product no price' }),
        vat: out.count,
      }),
    )
    .meta({ description: "What remains, as a stock-in's `items` in the products' present units" }),
  receipts: z.array(
    z.object({
      id: out.id,
      code: out.text,
      status: DOCUMENT_OUTPUT.status,
      date: DOCUMENT_OUTPUT.date,
      total: out.money,
    }),
  ),
}).meta({ id: 'PurchaseOrder' });

import { z } from 'zod';
import { SHARE_BY } from '../../../../domain/landed-costs';
import { Id, PositiveAmount, VatRate } from '../../../http/fields';
import { out } from '../../../http/replies';
import {
  DOCUMENT_OUTPUT,
  DRAFT_INPUT,
  DUE_DATE_INPUT,
  DUE_DATE_OUTPUT,
  LINE_OUTPUT,
  PartyRef,
  Payment,
} from '../../../documents';
import { BILL_OUTPUT, LANDED_BILL_INPUT, SELLER_OUTPUT } from '../../money';

export const LandedCostCreate = z
  .object({
    receipt_id: Id.meta({ description: 'An approved stock-in' }),
    date: DRAFT_INPUT.date.meta({ description: "Today by default, and not before the stock-in's date" }),
    note: DRAFT_INPUT.note,
    value: PositiveAmount.meta({ description: 'Before VAT' }),
    vat: VatRate.nullish(),
    share_by: z.enum(SHARE_BY).nullish().meta({ description: "The lines' net by default" }),
    supplier_id: Id.nullish().meta({
      description: 'Who is owed it. Without one it is the built-in supplier, and `payment` must pay it all',
    }),
    payment: Payment.nullish().meta({ description: 'Needs `abilities-create`' }),
    ...DUE_DATE_INPUT,
    ...LANDED_BILL_INPUT,
  })
  .meta({ id: 'LandedCostCreate' });
export type LandedCostCreate = z.output<typeof LandedCostCreate>;

export const LandedCostRow = z
  .object({
    ...DOCUMENT_OUTPUT,
    ...DUE_DATE_OUTPUT,
    ...BILL_OUTPUT,
    ...SELLER_OUTPUT,
    receipt_id: out.id,
    receipt_code: out.text,
    supplier_id: out.id,
    supplier: PartyRef,
    share_by: z.enum(SHARE_BY),
    value: out.money,
    vat: out.count,
    total_vat: out.money,
    total: out.money,
    remaining: out.money.meta({ description: 'Still owed to the supplier' }),
  })
  .meta({ id: 'LandedCostRow' });

export const LandedCost = LandedCostRow.extend({
  items: z.array(
    z.object({
      ...LINE_OUTPUT,
      share: out.money.meta({ description: "The product's part of `value`, and for a household of the VAT" }),
      to_stock: out.cost,
      to_cost_of_sales: out.cost,
    }),
  ),
}).meta({ id: 'LandedCost' });

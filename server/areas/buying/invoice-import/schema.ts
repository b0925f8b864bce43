import { z } from 'zod';
import { clearable, Id, IdText, optionalText } from '../../../http/fields';
import { out } from '../../../http/replies';
import { byNumber } from '../../../intake/schema';

const Choice = z.object({ product_id: Id, unit: optionalText() });
export type Choice = z.output<typeof Choice>;

export const InvoiceUpload = z.object({
  file: z
    .custom<Buffer>(Buffer.isBuffer, { params: { key: 'required_choice' } })
    .meta({ type: 'string', format: 'binary', description: 'The XML, or the zip that it came in' }),
  store_id: IdText.optional(),
  supplier_id: clearable(IdText).meta({ description: "By default the one with the seller's tax code" }),
  matches: clearable(byNumber(Choice)).meta({
    description:
      'JSON, by the line\'s number from 1: `{"1": {"product_id": 7, "unit": "Thùng"}, "3": null}`. Null shares a line over the goods',
  }),
});
export type InvoiceUpload = z.output<typeof InvoiceUpload>;

export const InvoicePreview = z
  .object({
    series: out.text,
    number: out.text,
    date: out.day,
    seller: z.object({ name: out.text, tax_code: out.text, address: out.text, phone: out.text }),
    buyer_tax_code: out.text,
    tax: out.money,
    total: out.money,
    supplier_id: out.maybeNumber,
    purchase_order: z.object({ id: out.id, code: out.text }).nullable(),
    lines: z.array(
      z.object({
        number: out.count,
        code: out.text,
        name: out.text,
        unit: out.text,
        quantity: out.quantity,
        amount: out.money,
        vat: out.count,
        is_goods: z.boolean().meta({ description: 'Otherwise its amount is shared over the goods' }),
        match: z
          .object({
            product_id: out.id,
            found_by: z.enum(['choice', 'memory', 'code', 'name']),
            unit: out.maybeText.meta({ description: 'Null until one of `units` is chosen' }),
            units: z.array(out.text),
          })
          .nullable(),
      }),
    ),
  })
  .meta({ id: 'InvoicePreview' });

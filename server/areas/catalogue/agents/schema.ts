import { z } from 'zod';
import { paymentCode } from '../../../../domain/payment-codes';
import { Amount, Id, listOf, Note, optionalText, requiredToCreate } from '../../../http/fields';
import { out } from '../../../http/replies';
import { DebtElsewhere, type Party, PARTY_INPUT, PARTY_OUTPUT, REQUIRED_TO_CREATE } from '../parties';

export const AgencySave = requiredToCreate(
  z.object({
    ...PARTY_INPUT,
    agency_code: optionalText().meta({
      description: 'Left out, it follows the name until the agent has a document',
    }),
    label: optionalText(),
    description: Note,
    sales_id: Id.nullish(),
    price_list_id: Id.nullish().meta({ description: 'Changing it needs `product-update`' }),
    credit_limit: Amount.nullish().meta({ description: 'Null is no limit; 0 is no credit' }),
  }),
  REQUIRED_TO_CREATE,
).meta({ id: 'AgencySave' });
export type AgencySave = z.output<typeof AgencySave>;

export const HandOver = z
  .object({
    store_id: Id.optional(),
    ids: listOf(Id).optional().meta({ description: 'These agents, or else all those of `from_sales_id`' }),
    from_sales_id: Id.optional(),
    sales_id: Id.nullable(),
  })
  .meta({ id: 'HandOver' });
export type HandOver = z.output<typeof HandOver>;

export const Agency = z
  .object({
    ...PARTY_OUTPUT,
    agency_code: out.text,
    payment_code: out.text.meta({ description: "For a transfer's note" }),
    label: out.maybeText,
    description: out.maybeText,
    sales_id: out.maybeNumber,
    sales_name: out.maybeText,
    debt_elsewhere: DebtElsewhere,
    credit_limit: out.money.nullable(),
    price_list_id: out.maybeNumber,
    price_list_name: out.maybeText,
  })
  .meta({ id: 'Agency' });

export function toAgency(party: Party): z.input<typeof Agency> {
  return { ...party, agency_code: party.code, payment_code: paymentCode('agent', party) };
}

import { z } from 'zod';
import { MOVE_TYPES } from '../../../../domain/containers';
import { PAYMENT_METHODS } from '../../../../domain/documents';
import { LIMITS } from '../../../../domain/limits';
import { Amount, FlagField, Id, listOf } from '../../../http/fields';
import { out } from '../../../http/replies';
import { DOCUMENT_OUTPUT, DRAFT_INPUT, PartyRef, REFUND_INPUT } from '../../../documents';

const { store_id, date, note } = DRAFT_INPUT;
const { payment_method, fund_id } = REFUND_INPUT;

const signed = (most: number): z.ZodInt => z.int().min(-most).max(most);

export const EmptiesInput = listOf(
  z.object({ container_id: Id, quantity: z.int().min(0).max(LIMITS.quantity) }),
  {
    min: 0,
    max: LIMITS.empties,
  },
).meta({ description: 'The empties that the agent hands back' });

export const EmptiesOutput = z.array(z.object({ container_id: out.id, name: out.text, quantity: out.count }));

export const MoveCreate = z
  .object({
    store_id,
    date,
    note,
    type: z.enum(MOVE_TYPES).optional().meta({ description: '`handover` by default' }),
    agency_id: Id.nullish(),
    supplier_id: Id.nullish(),
    container_id: Id,
    quantity: signed(LIMITS.quantity).meta({
      description:
        "Below 0 when empties go back, are lost or are sent to another store. Without a party, the change in the store's own",
    }),
    deposit: signed(LIMITS.money - 1)
      .nullish()
      .meta({ description: 'Taken from an agent or paid to a supplier. Below 0 is a refund' }),
    payment_method,
    fund_id,
    charge: Amount.nullish().meta({
      description: 'On a `loss`: what it adds to the debt. Without it, a write-off',
    }),
    from_deposit: FlagField.optional().meta({ description: 'The refunded deposit pays the charge' }),
    to_store_id: Id.nullish().meta({ description: 'On a `transfer`: another store of the business' }),
  })
  .meta({ id: 'ContainerMoveCreate' });
export type MoveCreate = z.output<typeof MoveCreate>;

export const Move = z
  .object({
    ...DOCUMENT_OUTPUT,
    type: z.enum(MOVE_TYPES),
    agency_id: out.maybeNumber,
    agency: PartyRef.nullable(),
    supplier_id: out.maybeNumber,
    supplier: PartyRef.nullable(),
    to_store_id: out.maybeNumber,
    to_store_name: out.maybeText,
    container_id: out.id,
    container_name: out.text,
    quantity: out.count,
    deposit: out.money,
    charge: out.money,
    due_date: out.day.nullable(),
    voucher_id: out.maybeNumber.meta({ description: 'The voucher of its deposit' }),
    voucher_code: out.maybeText,
    payment_method: z.enum(PAYMENT_METHODS).nullable(),
  })
  .meta({ id: 'ContainerMove' });

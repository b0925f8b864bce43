import { z } from 'zod';
import { formatDay, today } from '../../../../domain/dates';
import { can, demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import type { Naming } from '../../../http/record-routes';
import { type Route, writeRoute } from '../../../http/route';
import { lockStoresOf } from '../../../http/scope';
import { conflict, found, invalid } from '../../../messages/refusals';
import { areaOf, type Document, type DocumentType, updateDocument } from '../../../documents';
import { billFields, expenseAmounts } from './rules';
import type { BillInput } from './schema';

interface Billing<View> extends Naming {
  fields: Partial<Record<keyof BillInput, z.ZodType>>;
  data: z.ZodType;
  takesBill(document: View): boolean;
  /** For a stock-in: its landed costs, which follow a correction of an invoice that they are on. */
  charges?: DocumentType;
}

function chargesOnBill({ db }: Context, { id, party_id, bill_key }: Document): Promise<{ id: number }[]> {
  return db
    .selectFrom('documents')
    .select('id')
    .where((eb) => eb.and({ charged_receipt_id: id, party_id, bill_key, status: 'approved' }))
    .where('bill_seller', 'is', null)
    .where('bill_tax_code', 'is', null)
    .orderBy('id')
    .execute();
}

/** A locked period keeps its VAT, so a number that comes after the lock is claimed on the day that it comes. */
async function changeBill<View extends Document>(
  context: Context,
  type: DocumentType<View>,
  { takesBill, charges }: Pick<Billing<View>, 'takesBill' | 'charges'>,
  id: number,
  input: BillInput,
): Promise<View> {
  if (!can(context.actor, `${areaOf(type)}-update`)) demand(context.actor, `${areaOf(type)}-list`);
  const [first] = await lockStoresOf(context, 'documents', [id]);
  const [store, document] = [found(first), await type.records.load(context, id)];
  if (!takesBill(document)) throw invalid('invoice_no', 'takes_no_invoice');
  if (document.status === 'cancelled') throw conflict('already_cancelled', { code: document.code });

  const lockedUntil = (document.status === 'approved' && store.books_locked_until) || '';
  const refuseLocked = (field: string): never => {
    throw invalid(field, 'invoice_locked', { locked: formatDay(lockedUntil) });
  };
  const isLocked = document.listed_on <= lockedUntil;
  if (document.bill_no && (document.bill_claimed_on ?? document.listed_on) <= lockedUntil)
    refuseLocked('invoice_no');
  const { vat = document.vat } = input;
  if (vat !== document.vat && isLocked) refuseLocked('vat');

  const bill = await billFields(context.db, document, input);
  if (bill.bill_no && !document.bill_no && today() <= lockedUntil) refuseLocked('invoice_no');
  await updateDocument(context, document, {
    ...bill,
    ...(vat !== document.vat && expenseAmounts(store, document.total, vat)),
    bill_claimed_on: bill.bill_no
      ? (document.bill_claimed_on ?? (isLocked && !document.bill_no ? today() : null))
      : null,
  });
  if (charges && document.bill_key) {
    const followed: BillInput = bill.bill_no
      ? { on_receipt_invoice: 1 }
      : { invoice_series: bill.bill_series, invoice_no: null, invoice_date: bill.bill_date };
    for (const charge of await chargesOnBill(context, document))
      await changeBill(context, charges, { takesBill: () => true }, charge.id, followed);
  }
  return type.records.changed(context, document);
}

export function billRoute<View extends Document>(type: DocumentType<View>, billing: Billing<View>): Route {
  return writeRoute(
    {
      method: 'POST',
      path: `${billing.path}/invoice/:id`,
      name: `set${billing.name}Invoice`,
      summary: "Add or correct the seller's invoice, also after approval",
      // Invoices reach the accountant, who may only read stock-ins.
      permission: [`${areaOf(type)}-update`, 'taxes-update'],
      body: z.object(billing.fields) as z.ZodType<BillInput>,
      data: billing.data,
    },
    (context, { id, body }) => changeBill(context, type, billing, id, body),
  );
}

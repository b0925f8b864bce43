import { distinct } from '../../../../domain/collections';
import type { Language } from '../../../../domain/languages';
import type { Context, Services } from '../../../http/context';
import { refuseIfExpired } from '../../../http/scope';
import { found, Refusal } from '../../../messages/refusals';
import { message, type Message, translate } from '../../../messages/translate';
import { selectDocuments } from '../../../documents';
import { storedStore } from '../../access';
import { originalRequest } from './drafts';
import { issue } from './issuing';
import { stopsOthers } from './provider';
import type { InvoiceCreateMany, InvoiceOutcome } from './schema';

/** Invoices orders one after another, and says how each went. One order's refusal does not stop the others. */
export async function issueMany(
  context: Context,
  services: Services,
  language: Language,
  { order_ids, confirm_zero_vat }: InvoiceCreateMany,
): Promise<InvoiceOutcome[]> {
  const known = await selectDocuments(context, ['order']).where('d.id', 'in', order_ids).execute();
  const chosen = distinct(order_ids).map((id) => found(known.find((order) => order.id === id)));
  for (const storeId of distinct(chosen.map((order) => order.store_id)))
    refuseIfExpired(context.actor, await storedStore(context, storeId));

  const stoppedStores = new Set<number>();
  const outcomes: InvoiceOutcome[] = [];
  for (const { id: order_id, code: order_code, store_id } of chosen) {
    const report = (
      status: InvoiceOutcome['status'],
      why?: Message,
      made?: { id: number; invoice_no: string | null },
    ) =>
      outcomes.push({
        order_id,
        order_code,
        status,
        id: made?.id ?? null,
        invoice_no: made?.invoice_no ?? null,
        message: why ? translate(language, why) : null,
      });
    if (stoppedStores.has(store_id)) {
      report('failed', message('invoice_not_tried'));
      continue;
    }
    try {
      const invoice = await issue(context, services, originalRequest(order_id, { confirm_zero_vat }));
      if (invoice.failure) stoppedStores.add(store_id);
      if (invoice.status === 'pending') report('pending', message('invoice_awaited'), invoice);
      else if (invoice.status === 'refused') report('failed', message('invoice_rejected_now'), invoice);
      else report('issued', invoice.is_adopted ? message('invoice_adopted') : undefined, invoice);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const why = error.problems[0]?.message ?? error.reason;
      if (stopsOthers(why)) stoppedStores.add(store_id);
      report(why.key === 'invoice_zero_vat' ? 'unconfirmed' : 'failed', why);
    }
  }
  return outcomes;
}

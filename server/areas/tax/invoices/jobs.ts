import { ago, now } from '../../../db/instants';
import type { Row } from '../../../db/types';
import type { Services } from '../../../http/context';
import { troubleOf } from '../../../viettel/errors';
import { compareStore, lastCompared } from './comparison';
import { awaitsPassword, invoiceQueuedSales } from './counter';
import { followDue } from './delivery';
import { keepDueFiles } from './files';
import { findClient, findIssuer } from './provider';

// These go on in expired and locked stores too.

const FOLLOW_EVERY_MS = 30_000;
const HOUR_MS = 3_600_000;

async function inEachStore(
  { database }: Services,
  work: (store: Row<'stores'>) => Promise<void>,
): Promise<void> {
  const stores = database.reader.selectFrom('stores').selectAll().where('invoice_password', 'is not', null);
  await Promise.all((await stores.execute()).map(work));
}

export function followInvoices(services: Services): Promise<void> {
  return inEachStore(services, async (store) => {
    const viettel = await findClient(services, store);
    if (!viettel) return;
    // A counter has so many invoices to follow that some are due in every round.
    if (store.invoices_counter && (await awaitsPassword(services.database.reader, store.id))) return;
    await followDue(services.database, viettel, store.id);
    if (store.invoices_counter) await invoiceQueuedSales(services, store.id);
    await keepDueFiles(services.database, viettel, store.id);
  });
}

/** Once after each start, since a restore needs one, and then daily. */
export function compareInvoices(services: Services, startedAt: string): Promise<void> {
  const { database } = services;
  return inEachStore(services, async (store) => {
    const issuer = await findIssuer(services, store);
    const last = (await lastCompared(database.reader, store.id)) ?? '';
    if (issuer && (last < startedAt || last < ago(24 * HOUR_MS)))
      await compareStore(database, store.id, issuer).catch(troubleOf);
  });
}

export function startInvoiceJobs(services: Services): void {
  const { background } = services;
  const startedAt = now();
  background.run(() => followInvoices(services));
  background.every(FOLLOW_EVERY_MS, () => followInvoices(services));
  background.run(() => compareInvoices(services, startedAt));
  background.every(HOUR_MS, () => compareInvoices(services, startedAt));
}

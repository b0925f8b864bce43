import type { z } from 'zod';
import { isSameSeries } from '../../../../domain/invoices';
import { ago, now } from '../../../db/instants';
import type { Database, Row } from '../../../db/types';
import type { Context, Services } from '../../../http/context';
import { chosenStore, inScope, refuseIfExpired } from '../../../http/scope';
import { required } from '../../../messages/refusals';
import { dashedTaxCode } from '../../../viettel/body';
import { connectViettel, TIMING, type Usage } from '../../../viettel/client';
import { troubleOf } from '../../../viettel/errors';
import { storedStore } from '../../access';
import { retryFailedSales } from './counter';
import { baseUrlOf, findIssuer, orRefusal, viettelUse } from './provider';
import type { Connection, ConnectionTest, InvoiceUsage, Invoicing } from './schema';

// A store's account with the provider: whether it works, and how many numbers it has left.

const USAGE_FRESH_MS = 15 * 60_000;

type Store = Row<'stores'>;

export async function loadInvoicing(
  { db, actor }: Context,
  services: Services,
  storeId?: number,
): Promise<z.input<typeof Invoicing>> {
  const stores = await db
    .selectFrom('stores')
    .selectAll()
    .where(inScope(actor, 'id', storeId))
    .where('invoice_password', 'is not', null)
    .orderBy('id')
    .execute();
  const { mode } = await viettelUse(services);
  const issuers = await Promise.all(stores.map((store) => findIssuer(services, store)));
  return {
    is_available: mode !== 'off',
    is_sample: mode === 'test',
    store_ids: stores.filter((_, index) => issuers[index]).map((store) => store.id),
  };
}

async function saveUsage(database: Database, { id }: Store, usage: Usage): Promise<void> {
  const at = now();
  const counts = { cur_published_inv: usage.numOfpublishInv, cur_total_inv: usage.totalInv };
  await database.write((db) =>
    db
      .updateTable('stores')
      .set({ ...counts, usage_asked_at: at, usage_checked_at: at })
      .where('id', '=', id)
      .execute(),
  );
}

/** The counts as last heard. Stale ones are asked for in the background, so that nobody waits for the provider. */
export async function loadUsage(
  context: Context,
  services: Services,
  storeId?: number,
): Promise<z.input<typeof InvoiceUsage>> {
  const { database, background } = services;
  const store = await storedStore(context, chosenStore(context.actor, storeId));
  const {
    cur_total_inv: totalInv,
    cur_published_inv: numOfpublishInv,
    invoice_min_num,
    usage_checked_at,
  } = store;
  const issuer = await findIssuer(services, store);
  const askedAt = store.usage_asked_at ?? '';
  const isStale = issuer !== undefined && askedAt < ago(USAGE_FRESH_MS);
  if (isStale)
    background.run(async () => {
      await database.write((db) =>
        db.updateTable('stores').set({ usage_asked_at: now() }).where('id', '=', store.id).execute(),
      );
      // When the provider fails, the old counts stay with their date.
      await issuer.viettel
        .usage(issuer.seller, issuer.template)
        .then((usage) => saveUsage(database, store, usage), troubleOf);
    });

  const unused =
    totalInv === null || numOfpublishInv === null ? null : Math.max(0, totalInv - numOfpublishInv);
  return {
    is_enabled: issuer !== undefined,
    totalInv,
    numOfpublishInv,
    unused,
    invoice_min_num,
    is_low: unused !== null && unused <= (invoice_min_num ?? 0),
    checked_at: usage_checked_at,
    is_refreshing: isStale || (askedAt > (usage_checked_at ?? '') && askedAt > ago(TIMING.otherMs)),
  };
}

/** Signs in and lists the templates, with what a form holds before it is saved. It issues nothing. */
export async function testConnection(
  context: Context,
  services: Services,
  input: ConnectionTest,
): Promise<z.input<typeof Connection>> {
  const store =
    input.store_id == null
      ? undefined
      : await storedStore(context, chosenStore(context.actor, input.store_id));
  if (store) refuseIfExpired(context.actor, store);
  const baseUrl = await baseUrlOf(services);
  const fields = ['supplier_tax_code', 'invoice_username', 'template_code', 'invoice_series'] as const;
  const value = (field: (typeof fields)[number]): string | null | undefined => input[field] ?? store?.[field];
  const seller = dashedTaxCode(required('supplier_tax_code', value('supplier_tax_code')));
  const viettel = connectViettel(baseUrl, {
    username: required('invoice_username', value('invoice_username')),
    password:
      input.invoice_password ?? services.secrets.open(required('invoice_password', store?.invoice_password)),
  });

  const templates = await orRefusal(viettel.templates(seller));
  const template = templates.findLast(
    ({ template_code, invoice_series }) =>
      template_code === value('template_code') && isSameSeries(invoice_series, value('invoice_series') ?? ''),
  );
  const usage = template && (await orRefusal(viettel.usage(seller, template)));
  if (usage && store && fields.every((field) => value(field) === store[field])) {
    await saveUsage(services.database, store, usage);
    await services.database.write((db) => retryFailedSales(db, store.id));
  }
  return { templates, has_template: template !== undefined, totalInv: null, numOfpublishInv: null, ...usage };
}

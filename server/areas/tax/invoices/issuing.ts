import { randomUUID } from 'node:crypto';
import { distinct } from '../../../../domain/collections';
import { flag } from '../../../db/flag';
import { giveWayToLongWrite } from '../../../db/long-write';
import type { Row } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context, Services } from '../../../http/context';
import { lockStore, refuseIfExpired } from '../../../http/scope';
import { conflict, invalid } from '../../../messages/refusals';
import { providerUse, VIETTEL } from '../../../runtime/providers';
import { invoiceBody, inWholePrices } from '../../../viettel/body';
import { troubleOf } from '../../../viettel/errors';
import { storedStore } from '../../access';
import { orders } from '../../selling';
import { findPlace, holds, type Place } from './adoption';
import { follow, send } from './delivery';
import type { InvoiceRequest } from './drafts';
import { keepFiles } from './files';
import { type Issuer, orRefusal, providerRefusal, requireIssuer } from './provider';
import { isRejected, isUnissued, standingIn } from './rules';
import { isUnsettled } from './schedule';
import { insertClaimed } from './claims';
import { recordFound } from './findings';
import { chainOf, type Draft, reread, type StoredInvoice } from './storage';

const NAMES_SHOWN = 5;

function refuseUnconfirmed({ order, unconfirmed }: Draft): void {
  if (unconfirmed.length === 0) return;
  const names = distinct(unconfirmed);
  const products = names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? '…' : '');
  throw invalid('confirm_zero_vat', 'invoice_zero_vat', { code: order.code, products });
}

function refusedTryAt(
  { content, parent_id, document_id }: Draft,
  chain: readonly StoredInvoice[],
): StoredInvoice | undefined {
  return chain.find(
    (earlier) =>
      isUnissued(earlier) &&
      earlier.kind === content.kind &&
      (document_id === null ? earlier.parent_id === parent_id : earlier.document_id === document_id),
  );
}

/** Nothing is added to a chain before the provider has been asked about all that is open in it. */
async function catchUp({ database }: Services, { viettel, seller }: Issuer, orderId: number): Promise<void> {
  const chain = await chainOf(database.reader, orderId);
  // A rejected invoice may have been put through in the provider's portal since. A former seller's is out of reach.
  for (const invoice of chain.filter(
    (one) => isUnsettled(one) || (isRejected(one) && one === chain.at(-1) && one.seller_tax_code === seller),
  )) {
    const trouble = await follow(database, viettel, invoice);
    if (trouble && invoice.status === 'refused') throw providerRefusal(trouble);
  }
}

/** Only the seller that issued an invoice can correct it, whatever the store's tax code is now. */
async function caughtUpIssuer(services: Services, store: Row<'stores'>, orderId: number): Promise<Issuer> {
  const issuer = await requireIssuer(services, store);
  await catchUp(services, issuer, orderId);
  const standing = standingIn(await chainOf(services.database.reader, orderId));
  if (!standing || standing.seller_tax_code === issuer.seller) return issuer;
  return {
    ...issuer,
    seller: standing.seller_tax_code,
    template: pick(standing, ['template_code', 'invoice_series']),
  };
}

type Plan = { made: StoredInvoice } | { draft: Draft; chain: StoredInvoice[]; refused?: StoredInvoice };

async function plan(context: Context, request: InvoiceRequest, { template }: Issuer): Promise<Plan> {
  const { db } = context;
  const chain = await chainOf(db, request.orderId);
  const made = request.findMade(chain);
  if (made) return { made };
  const draft = await request.compose({
    db,
    chain,
    order: await orders.load(context, request.orderId),
    template,
  });
  refuseUnconfirmed(draft);
  return { draft, chain, refused: refusedTryAt(draft, chain) };
}

/** Sends a claimed invoice, or takes the provider's into the books. */
async function deliver(
  { database }: Services,
  { viettel }: Issuer,
  claimed: StoredInvoice,
  { found }: Place,
): Promise<StoredInvoice> {
  if (found) {
    await recordFound(database, claimed, found);
    await keepFiles(database, viettel, await reread(database.reader, claimed));
  } else await send(database, viettel, claimed);
  const sent = await reread(database.reader, claimed);
  if (isUnissued(sent))
    throw providerRefusal({ failure: sent.failure ?? 'refused', reason: sent.failure_reason ?? '' });
  return sent;
}

/** Gives the invoice that a request makes or has made, issued or pending. */
export async function issue(
  context: Context,
  services: Services,
  request: InvoiceRequest,
): Promise<StoredInvoice> {
  const { database, settings } = services;
  const { actor } = context;
  const store = await storedStore(context, (await orders.load(context, request.orderId)).store_id);
  refuseIfExpired(actor, store);
  const issuer = await caughtUpIssuer(services, store, request.orderId);

  const intended = await plan(context, request, issuer);
  if ('made' in intended) return intended.made;
  // A try that went unanswered keeps its id, so that the provider's own guard still knows the two for one.
  const place: Place = intended.refused?.unanswered
    ? { uuid: intended.refused.transaction_uuid }
    : await findPlace(database, issuer, intended.draft, intended.chain);

  // Planned again under the lock. Cancelling takes it too, so an order is never both cancelled and invoiced.
  const outcome = await database.write(async (db) => {
    const locked = { db, actor };
    giveWayToLongWrite(db, store.id);
    await lockStore(locked, store.id);
    // A change between test and live accounts clears the password that `issuer` signs in with.
    const { mode } = await providerUse(db, settings, VIETTEL);
    if (mode === 'off') throw conflict('invoicing_off');
    if ((await storedStore(locked, store.id)).invoice_password !== store.invoice_password)
      throw conflict('invoicing_not_set_up');
    const planned = await plan(locked, request, issuer);
    if ('made' in planned) return planned;
    const { draft, chain, refused } = planned;
    if (chain.some((other) => other !== refused && holds(other, place.uuid)))
      throw conflict('invoice_pending', { code: draft.order.code });
    const sender = {
      seller_tax_code: issuer.seller,
      transaction_uuid: place.uuid,
      template_code: place.template_code ?? draft.content.template.template_code,
      is_sample: flag(mode === 'test'),
      is_adopted: flag(place.found !== undefined),
    };
    return { claimed: await insertClaimed(locked, draft, sender, refused) };
  }, store.business_id);
  return 'made' in outcome ? outcome.made : deliver(services, issuer, outcome.claimed, place);
}

/** The provider's PDF of what a request would issue. Nothing is stored on either side. */
export async function preview(
  context: Context,
  services: Services,
  request: InvoiceRequest,
): Promise<Buffer> {
  const { db } = context;
  const order = await orders.load(context, request.orderId);
  const issuer = await caughtUpIssuer(services, await storedStore(context, order.store_id), order.id);
  const { content } = await request.compose({
    db,
    order,
    chain: await chainOf(db, order.id),
    template: issuer.template,
  });
  const { viettel, seller } = issuer;
  const body = invoiceBody(randomUUID(), content);
  return orRefusal(
    viettel.preview(seller, body).catch((error: unknown) => {
      const whole = inWholePrices(body, troubleOf(error));
      if (!whole) throw error;
      return viettel.preview(seller, whole);
    }),
  );
}

import { type InvoiceFailure, invoiceTypeOf } from '../../../../domain/invoices';
import type { Row } from '../../../db/types';
import type { Services } from '../../../http/context';
import { conflict, invalidFields, type Refusal } from '../../../messages/refusals';
import { type Message, message } from '../../../messages/translate';
import { providerUse, type ProviderUse, VIETTEL } from '../../../runtime/providers';
import { dashedTaxCode } from '../../../viettel/body';
import { connectViettel, type Template, type Viettel } from '../../../viettel/client';
import { troubleOf } from '../../../viettel/errors';

type Store = Row<'stores'>;

/** A store that can issue invoices. */
export interface Issuer {
  viettel: Viettel;
  seller: string;
  template: Template;
}

/** Each store's client is kept for its token, until the store's credentials change. */
const CLIENTS = new WeakMap<Services['settings'], Map<number, { key: string; viettel: Viettel }>>();

export function viettelUse({ database, settings }: Services): Promise<ProviderUse> {
  return providerUse(database.reader, settings, VIETTEL);
}

export async function baseUrlOf(services: Services): Promise<string> {
  const { url } = await viettelUse(services);
  if (!url) throw conflict('invoicing_off');
  return url;
}

/** Credentials are enough to reach the invoices that a store already has. */
export async function findClient(services: Services, store: Store): Promise<Viettel | undefined> {
  const { invoice_username: username, invoice_password: sealed } = store;
  if (!username || !sealed) return undefined;
  const { url: baseUrl } = await viettelUse(services);
  if (!baseUrl) return undefined;
  const clients = CLIENTS.get(services.settings) ?? new Map<number, { key: string; viettel: Viettel }>();
  CLIENTS.set(services.settings, clients);
  const key = `${username} ${sealed}`;
  if (clients.get(store.id)?.key !== key)
    clients.set(store.id, {
      key,
      viettel: connectViettel(baseUrl, { username, password: services.secrets.open(sealed) }),
    });
  return clients.get(store.id)?.viettel;
}

export async function findIssuer(services: Services, store: Store): Promise<Issuer | undefined> {
  const { template_code, invoice_series } = store;
  if (!template_code || !invoice_series || !invoiceTypeOf(template_code)) return undefined;
  const viettel = await findClient(services, store);
  return (
    viettel && {
      viettel,
      seller: dashedTaxCode(store.supplier_tax_code),
      template: { template_code, invoice_series },
    }
  );
}

async function refuseUnconfigured(services: Services): Promise<never> {
  await baseUrlOf(services);
  throw conflict('invoicing_not_set_up');
}

export async function requireClient(services: Services, store: Store): Promise<Viettel> {
  return (await findClient(services, store)) ?? refuseUnconfigured(services);
}

export async function requireIssuer(services: Services, store: Store): Promise<Issuer> {
  return (await findIssuer(services, store)) ?? refuseUnconfigured(services);
}

export function failureMessage(failure: InvoiceFailure, reason: string): Message {
  return message(`viettel_${failure}`, { reason });
}

const STOPPERS: readonly Message['key'][] = [
  'viettel_sign_in',
  'viettel_no_answer',
  'viettel_template',
  'viettel_numbers',
];

/** Whether the next order would meet this failure too. */
export function stopsOthers({ key }: Message): boolean {
  return STOPPERS.includes(key);
}

export function providerRefusal({ failure, reason }: { failure: InvoiceFailure; reason: string }): Refusal {
  return invalidFields([{ field: 'provider', message: failureMessage(failure, reason) }]);
}

/** The result of a call, or a 422 with the provider's reason and what to do next. */
export function orRefusal<Result>(call: Promise<Result>): Promise<Result> {
  return call.catch((error: unknown) => {
    throw providerRefusal(troubleOf(error));
  });
}

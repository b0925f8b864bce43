import { type InvoiceFailure, invoiceTypeOf } from '../../../../domain/invoices';
import type { Row } from '../../../db/types';
import type { Services } from '../../../http/context';
import { conflict, invalidFields, type Refusal } from '../../../messages/refusals';
import { type Message, message } from '../../../messages/translate';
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

export function baseUrlOf({ settings }: Services): string {
  if (!settings.VIETTEL_BASE_URL) throw conflict('invoicing_off');
  return settings.VIETTEL_BASE_URL;
}

/** Credentials are enough to reach the invoices that a store already has. */
export function findClient(services: Services, store: Store): Viettel | undefined {
  const { invoice_username: username, invoice_password: sealed } = store;
  const baseUrl = services.settings.VIETTEL_BASE_URL;
  if (!baseUrl || !username || !sealed) return undefined;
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

export function findIssuer(services: Services, store: Store): Issuer | undefined {
  const { template_code, invoice_series } = store;
  if (!template_code || !invoice_series || !invoiceTypeOf(template_code)) return undefined;
  const viettel = findClient(services, store);
  return (
    viettel && {
      viettel,
      seller: dashedTaxCode(store.supplier_tax_code),
      template: { template_code, invoice_series },
    }
  );
}

function refuseUnconfigured(services: Services): never {
  baseUrlOf(services);
  throw conflict('invoicing_not_set_up');
}

export function requireClient(services: Services, store: Store): Viettel {
  return findClient(services, store) ?? refuseUnconfigured(services);
}

export function requireIssuer(services: Services, store: Store): Issuer {
  return findIssuer(services, store) ?? refuseUnconfigured(services);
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

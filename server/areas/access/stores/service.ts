import { type Day, formatDay, today } from '../../../../domain/dates';
import { isCashRegisterSeries } from '../../../../domain/invoices';
import { includesVat } from '../../../../domain/shared-prices';
import { now } from '../../../db/instants';
import { nameColumns, sentOr } from '../../../db/names';
import type { Db, Row } from '../../../db/types';
import { type Author, recordChanges } from '../../../http/audit';
import { checkPriceList, storesOfBusiness } from '../../../http/business-scope';
import type { Actor, Context } from '../../../http/context';
import { replaceImage } from '../../../http/images';
import { defineEvent } from '../../../http/modules';
import { lockStore } from '../../../http/scope';
import { refuseStale } from '../../../http/versions';
import { forbidden, invalid, problem, refuseAny } from '../../../messages/refusals';
import type { SecretBox } from '../../../runtime/secrets';
import { insertBusiness } from '../businesses';
import { bankDetailsSent } from './bank-details';
import { storedStore, stores } from './queries';
import type { Store, StoreCreate, StoreUpdate } from './schema';
import { passOnTerms } from './terms';

/** A store, by id, has just been made. */
export const storeOpened = defineEvent<number, Db>();

/** A store, by id, has just become a company or a household. */
export const storeKindChanged = defineEvent<number>();

/** A store's prices, by its id, have just come to include VAT, or ceased to. */
export const priceBasisChanged = defineEvent<number>();

/** A store, by id, is about to get another account at the e-invoice provider. */
export const invoiceAccountChanging = defineEvent<number, Db>();

/** A store, by id, has just got another password, account, template, series or tax code for its e-invoices. */
export const invoicingChanged = defineEvent<number, Db>();

const ADMIN_FIELDS = ['status', 'expired_at', 'contract_url'] as const;
const INVOICE_FIELDS = ['template_code', 'invoice_series', 'invoice_username'] as const;

/** Filling any e-invoice field turns e-invoicing on, which needs credentials. Clearing them all forgets the password. */
function invoicePassword(
  secrets: SecretBox,
  input: StoreUpdate,
  current?: Row<'stores'>,
): string | null | undefined {
  if (!input.invoice_password && INVOICE_FIELDS.every((field) => input[field] === undefined))
    return undefined;
  const value = (field: (typeof INVOICE_FIELDS)[number]): string | null =>
    sentOr(input[field], current?.[field] ?? null);
  if (!input.invoice_password && !INVOICE_FIELDS.some(value)) return null;

  const sealed = input.invoice_password ? secrets.seal(input.invoice_password) : current?.invoice_password;
  refuseAny([
    ...(value('invoice_username') ? [] : [problem('invoice_username', 'required')]),
    ...(sealed ? [] : [problem('invoice_password', 'required')]),
  ]);
  return sealed;
}

/** The provider's counts belong to one account, template and series. */
const NO_USAGE = {
  cur_published_inv: null,
  cur_total_inv: null,
  usage_asked_at: null,
  usage_checked_at: null,
};

function changesInvoicing(input: StoreUpdate, current: Row<'stores'>): boolean {
  const fields = [...INVOICE_FIELDS, 'supplier_tax_code' as const];
  return (
    !!input.invoice_password ||
    fields.some((field) => sentOr(input[field], current[field]) !== current[field])
  );
}

function columnsOf<Input extends StoreUpdate>(secrets: SecretBox, input: Input, current?: Row<'stores'>) {
  const {
    logo: _logo,
    bank_qr: _qr,
    bank_bin: _bin,
    bank_name: _bank,
    bank_branch: _branch,
    bank_account_number: _number,
    bank_account_name: _holder,
    ...fields
  } = input;
  if (fields.books_locked_until && fields.books_locked_until > today())
    throw invalid('books_locked_until', 'date_in_future', { date: formatDay(today()) });
  const series = sentOr(input.invoice_series, current?.invoice_series ?? null);
  if ((input.invoices_counter ?? current?.invoices_counter) && !isCashRegisterSeries(series ?? ''))
    throw invalid('invoice_series', 'needs_register_series');
  return {
    ...fields,
    invoice_password: invoicePassword(secrets, input, current),
  };
}

/** What is stored outside the store's own row. */
async function saveAttached(db: Db, store: Row<'stores'>, input: StoreUpdate): Promise<void> {
  const attach = (logo_id: number | null) =>
    db.updateTable('stores').set({ logo_id }).where('id', '=', store.id).execute();
  await replaceImage(db, { storeId: store.id, currentId: store.logo_id, attach }, input.logo);
  await bankDetailsSent.tell(db, { ...input, store_id: store.id });
}

/** A store with its walk-in agent, built-in supplier and starting lists. Without a business it starts one. */
export async function insertStore(
  db: Db,
  secrets: SecretBox,
  { business_kind = 'distributor', ...input }: StoreCreate,
  businessId?: number,
): Promise<number> {
  const business_id = businessId ?? (await insertBusiness(db, input.name, business_kind));
  await checkPriceList(db, business_id, input.price_list_id);
  const store = await db
    .insertInto('stores')
    .values({
      ...columnsOf(secrets, input),
      ...nameColumns(input.name, input.business_name, input.phone),
      business_id,
      created_at: now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await storeOpened.tell(db, store.id);
  await saveAttached(db, store, input);
  return store.id;
}

export async function createStore(context: Context, secrets: SecretBox, input: StoreCreate): Promise<Store> {
  if (!context.actor.isAdmin) throw forbidden();
  return stores.created(context, await insertStore(context.db, secrets, input));
}

export function refuseAdminFields(actor: Actor, input: StoreUpdate, current: Row<'stores'>): void {
  if (!actor.isAdmin && ADMIN_FIELDS.some((field) => sentOr(input[field], current[field]) !== current[field]))
    throw forbidden('admin_only');
}

export async function lockExisting(context: Context, id: number): Promise<Store> {
  await storedStore(context, id);
  await lockStore(context, id);
  return stores.load(context, id);
}

/** Only ever forwards, so a stale page reopens nothing. Opening a period again is a change of the store. */
export async function lockBooks(context: Context, storeId: number | undefined, until: Day): Promise<Store> {
  const { id, books_locked_until } = await lockStore(context, storeId);
  if (until >= today()) throw invalid('date', 'period_not_ended');
  const before = await stores.load(context, id);
  if (until <= (books_locked_until ?? '')) return before;
  await context.db.updateTable('stores').set({ books_locked_until: until }).where('id', '=', id).execute();
  return stores.changed(context, before);
}

/** Whether a change would put VAT into the prices of a store that shares them, or take it out. */
export async function convertsPrices(context: Context, id: number, input: StoreUpdate): Promise<boolean> {
  const current = await storedStore(context, id);
  const { is_company = current.is_company, prices_include_vat = current.prices_include_vat } = input;
  return (
    includesVat({ is_company, prices_include_vat }) !== includesVat(current) &&
    (await storesOfBusiness(context.db, current.business_id)).length > 1
  );
}

export async function updateStore(
  context: Context,
  secrets: SecretBox,
  id: number,
  { version, ...input }: StoreUpdate,
): Promise<Store> {
  const before = await lockExisting(context, id);
  refuseStale(before, version);
  const current = await storedStore(context, id);
  refuseAdminFields(context.actor, input, current);
  await checkPriceList(context.db, current.business_id, input.price_list_id);
  if (sentOr(input.invoice_username, current.invoice_username) !== current.invoice_username)
    await invoiceAccountChanging.tell(context.db, id);

  const names = nameColumns(
    input.name ?? current.name,
    input.business_name ?? current.business_name,
    input.phone ?? current.phone,
  );
  await context.db
    .updateTable('stores')
    .set({
      ...columnsOf(secrets, input, current),
      ...(changesInvoicing(input, current) && NO_USAGE),
      ...names,
      ...(input.status != null && { is_locked_with_origin: 0 }),
    })
    .where('id', '=', id)
    .execute();
  await saveAttached(context.db, current, input);
  await passOnTerms(context, current, input);
  if (changesInvoicing(input, current)) await invoicingChanged.tell(context.db, id);
  if (sentOr(input.is_company, current.is_company) !== current.is_company)
    await storeKindChanged.tell(context, id);
  if (includesVat(await storedStore(context, id)) !== includesVat(current))
    await priceBasisChanged.tell(context, id);
  return stores.changed(context, before, { secrets: input.invoice_password ? ['invoice_password'] : [] });
}

/** Gives the number of stores that had one. */
export async function forgetInvoicePasswords(author: Author): Promise<number> {
  const cleared = await author.db
    .updateTable('stores')
    .set({ invoice_password: null, ...NO_USAGE })
    .where('invoice_password', 'is not', null)
    .returning(['id', 'name as label'])
    .execute();
  return recordChanges(
    author,
    cleared.map((store) => ({
      ...store,
      entity: 'store',
      storeId: store.id,
      action: 'changed',
      secrets: ['invoice_password'],
    })),
  );
}

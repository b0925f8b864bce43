import { filterBy, lookUp, matches } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { FlagField } from '../../../http/fields';
import { imagePath } from '../../../http/images';
import { asStored, defineList, IdFilter, Keyword } from '../../../http/list';
import { Named } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { bankOf } from '../../../../domain/vietqr';
import { BANK_COLUMNS } from './bank-details';
import { Store } from './schema';

function selectStores({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('stores')
    .selectAll()
    .select(lookUp('price_lists', 'name', 'stores.price_list_id').as('price_list_name'))
    .select(BANK_COLUMNS)
    .where(inScope(actor, 'id', storeId));
}

type StoredStore = SelectedBy<typeof selectStores>;

function toStore(row: StoredStore): Store {
  return {
    ...row,
    store_id: row.id,
    logo: imagePath(`/stores/${row.id}/logo`, row.logo_id),
    bank_qr: imagePath(`/stores/${row.id}/bank-qr`, row.bank_qr_id),
    has_invoice_password: row.invoice_password !== null,
    has_invoicing: row.invoice_password !== null,
    es_token_registed_at: row.es_token_registered_at,
    es_hsm_token_registed_at: row.es_hsm_token_registered_at,
    tax_sv_registed_at: row.tax_sv_registered_at,
  };
}

export async function storedStore(context: Context, id: number): Promise<StoredStore> {
  return found(await selectStores(context).where('id', '=', id).executeTakeFirst());
}

export async function visibleStores(context: Context): Promise<Store[]> {
  return (await selectStores(context).orderBy('name_sort').orderBy('id').execute()).map(toStore);
}

export const storeList = defineList({
  filters: { name: Keyword, phone: Keyword, status: FlagField.optional() },
  item: Store,
  select: (context, { store_id, name, phone, status }) =>
    selectStores(context, store_id)
      .where(matches(name, 'search_text'))
      .where(matches(phone, 'phone'))
      .where(filterBy('status', status)),
  sortable: {
    id: 'id',
    name: 'name_sort',
    business_name: 'business_name',
    email: 'email',
    phone: 'phone',
    address: 'address',
    supplier_tax_code: 'supplier_tax_code',
    status: 'status',
    expired_at: 'expired_at',
    created_at: 'created_at',
  },
  present: (_, rows) => rows.map(toStore),
});

export const storeOptions = defineList({
  filters: { search: Keyword, id: IdFilter, excludeId: IdFilter },
  item: Named,
  select: (context, { store_id, search, id, excludeId = 0 }) =>
    selectStores(context, store_id)
      .where(matches(search, 'search_text'))
      .where(filterBy('id', id))
      .where('id', '!=', excludeId),
  sortable: { id: 'id', name: 'name_sort' },
  present: asStored,
});

const Audited = Store.omit({
  id: true,
  business_id: true,
  price_list_id: true,
  price_list_name: true,
  version: true,
  created_at: true,
  has_invoice_password: true,
  has_invoicing: true,
  cur_published_inv: true,
  cur_total_inv: true,
});

export const stores = defineEntity<Store>({
  name: 'store',
  load: async (context, id) => toStore(await storedStore(context, id)),
  label: (store) => store.name,
  facts(store) {
    // People know a listed bank by its name, not its BIN.
    const listed = bankOf(store.bank_bin)?.name;
    return {
      ...Audited.parse(store),
      price_list: store.price_list_name,
      ...(listed && { bank_bin: listed, bank_name: null }),
    };
  },
});

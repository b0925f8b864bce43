import { sql } from 'kysely';
import { groupBy } from '../../../../domain/collections';
import { type Permission, ROLE } from '../../../../domain/permissions';
import { ALWAYS, type Condition, filterBy, matches } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import type { Db } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { FlagField } from '../../../http/fields';
import { asStored, defineList, IdFilter, Keyword } from '../../../http/list';
import { Named } from '../../../http/replies';
import { inScope, ownsStore } from '../../../http/scope';
import { found, invalid } from '../../../messages/refusals';
import { isWithinReach, roleName } from '../roles';
import { Account } from './schema';

function selectAccounts({ db }: Context) {
  return db
    .selectFrom('accounts as a')
    .innerJoin('roles as r', 'r.id', 'a.role_id')
    .innerJoin('stores as s', 's.id', 'a.store_id')
    .selectAll('a')
    .select(['r.name as stored_role_name', 'r.permissions', 'r.max_discount', 's.name as store_name']);
}

type StoredAccount = SelectedBy<typeof selectAccounts>;

async function present({ db, actor }: Context, rows: StoredAccount[]): Promise<Account[]> {
  const memberships = await db
    .selectFrom('account_stores as m')
    .innerJoin('stores as s', 's.id', 'm.store_id')
    .select(['m.account_id', 's.id', 's.name'])
    .where(
      'm.account_id',
      'in',
      rows.map((row) => row.id),
    )
    .orderBy('s.id')
    .execute();
  const storesOf = groupBy(memberships, (store) => store.account_id);
  return rows.map((row) => {
    const all = storesOf.get(row.id) ?? [];
    const stores = all.filter((store) => ownsStore(actor, store.id));
    const isWithinOwn =
      stores.length === all.length &&
      isWithinReach(actor, { id: row.role_id, permissions: row.permissions, max_discount: row.max_discount });
    const role_name = roleName(actor.language, row.stored_role_name);
    return {
      ...row,
      role_name,
      stores,
      store_ids: stores.map((store) => store.id),
      role: row.role_id,
      roles: [{ id: row.role_id, name: role_name }],
      is_editable: isWithinOwn || row.id === actor.id,
    };
  });
}

export const accountList = defineList({
  filters: { name: Keyword, email: Keyword, other: Keyword, status: FlagField.optional(), role: IdFilter },
  item: Account,
  select: (context, filters) =>
    selectAccounts(context)
      .where(inScope(context.actor, 'a.store_id', filters.store_id))
      .where(matches(filters.name, 'a.search_text'))
      .where(matches(filters.email, 'a.email_key'))
      .where(matches(filters.other, 'a.contact_text'))
      .where(filterBy('a.status', filters.status))
      .where(filterBy('a.role_id', filters.role)),
  sortable: {
    id: 'a.id',
    name: 'a.name_sort',
    user_name: 'a.user_name_key',
    email: 'a.email_key',
    store_name: 's.name_sort',
    phone: 'a.phone',
    status: 'a.status',
    role_name: 'r.name_sort',
  },
  present,
});

/** Accounts that work in a store, for a picker. Asking by `id` finds an inactive one too. */
/** Owners hold every permission without a tick. */
function holds(permission: Permission): Condition {
  return sql`role_id in (select id from roles where id = ${ROLE.owner} or permissions like ${`%${permission}%`})`;
}

export function accountOptions({
  salesStaffOnly,
  holding,
}: {
  salesStaffOnly?: boolean;
  holding?: Permission;
}) {
  return defineList({
    filters: { search: Keyword, id: IdFilter, excludeId: IdFilter },
    item: Named,
    select: ({ db, actor }, { store_id, search, id, excludeId = 0 }) =>
      db
        .selectFrom('accounts')
        .select(['id', 'name'])
        .where(
          'id',
          'in',
          db
            .selectFrom('account_stores')
            .select('account_id')
            .where(inScope(actor, 'store_id', store_id)),
        )
        .where('id', '!=', excludeId)
        .where(id === undefined ? filterBy('status', 1) : filterBy('id', id))
        .where(salesStaffOnly && id === undefined ? filterBy('role_id', ROLE.salesStaff) : ALWAYS)
        .where(holding && id === undefined ? holds(holding) : ALWAYS)
        .where(matches(search, 'search_text')),
    sortable: { id: 'id', name: 'name_sort' },
    present: asStored,
  });
}

export const accounts = defineEntity<Account>({
  name: 'account',
  async load(context, id) {
    const { actor } = context;
    const row = await selectAccounts(context)
      .where('a.id', '=', id)
      .where(id === actor.id && !actor.apiKey ? ALWAYS : inScope(actor, 'a.store_id'))
      .executeTakeFirst();
    return found((await present(context, [found(row)]))[0]);
  },
  label: (account) => account.user_name,
  facts: (account) => ({
    ...pick(account, ['name', 'user_name', 'email', 'phone', 'identity_number', 'address', 'status']),
    role: account.stored_role_name,
    store: account.store_name,
    stores: account.stores.map((store) => store.name),
  }),
});

/** Refuses an account, named in a request's body, that is not one of this store's sales staff. */
export async function requireSalesStaff(
  db: Db,
  storeId: number,
  field: string,
  accountId: number,
): Promise<{ id: number; name: string }> {
  const account = await db
    .selectFrom('accounts as a')
    .innerJoin('account_stores as m', 'm.account_id', 'a.id')
    .select(['a.id', 'a.name'])
    .where((eb) => eb.and({ 'a.id': accountId, 'a.role_id': ROLE.salesStaff, 'm.store_id': storeId }))
    .executeTakeFirst();
  if (!account) throw invalid(field, 'unknown_choice');
  return account;
}

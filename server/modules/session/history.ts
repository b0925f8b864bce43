import { duringDays, filterBy, matches } from '../../db/expressions';
import { exportRoute } from '../../http/export';
import { FlagField } from '../../http/fields';
import { asStored, DateFilters, defineList, Keyword, rangeOf } from '../../http/list';
import { listRoute } from '../../http/list-routes';
import type { Route } from '../../http/route';
import { inScopeOrStoreless } from '../../http/scope';
import { SignIn } from './schema';

const signInList = defineList({
  filters: { keyword: Keyword, succeeded: FlagField.optional(), ...DateFilters },
  item: SignIn,
  select: ({ db, actor }, filters) =>
    db
      .selectFrom('sign_ins as h')
      .innerJoin('accounts as a', 'a.id', 'h.account_id')
      .innerJoin('stores as s', 's.id', 'a.store_id')
      .selectAll('h')
      .select(['a.name', 'a.user_name', 's.name as store_name'])
      .where(inScopeOrStoreless(actor, 'a.store_id', filters.store_id))
      .where(matches(filters.keyword, 'a.search_text', 'h.ip_address'))
      .where(filterBy('h.succeeded', filters.succeeded))
      .where(duringDays('h.created_at', rangeOf(filters))),
  sortable: {
    id: 'h.id',
    created_at: 'h.created_at',
    name: 'a.name_sort',
    user_name: 'a.user_name_key',
    store_name: 's.name_sort',
    ip_address: 'h.ip_address',
    succeeded: 'h.succeeded',
  },
  present: asStored,
});

export const historyRoutes: Route[] = [
  listRoute(
    {
      path: '/get-login-hist',
      name: 'listSignIns',
      summary: 'Sign-ins and failed attempts',
      permission: 'super-admin',
    },
    signInList,
  ),
  exportRoute({ path: '/export-login-hist', name: 'exportSignIns', permission: 'super-admin' }, signInList, {
    title: 'login_history',
    columns: [
      ['time', 'instant', (row) => row.created_at],
      ['name', 'text'],
      ['user_name', 'text'],
      ['store', 'text', (row) => row.store_name],
      ['status', 'choice', (row) => (row.succeeded ? 'succeeded' : 'failed')],
      ['ip_address', 'text'],
      ['user_agent', 'text'],
    ],
  }),
];

import { sql } from 'kysely';
import { featuresOf } from '../../../../domain/features';
import type { Label } from '../../../../locales';
import { flagOf } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import { isOwner } from '../../../http/access';
import { hasEveryStore } from '../../../http/business-scope';
import type { Actor, Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { inScope } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import type { Business } from './schema';

function selectBusinesses({ db, actor }: Context) {
  const stores = db.selectFrom('stores as s').where(sql<boolean>`s.business_id = b.id`);
  const own = stores.where(inScope(actor, 's.id'));
  return db
    .selectFrom('businesses as b')
    .selectAll('b')
    .select([
      sql<number>`${stores.select((eb) => eb.fn.countAll().as('count'))}`.as('store_count'),
      sql<number>`${own.select((eb) => eb.fn.min('s.id').as('id'))}`.as('store_id'),
      flagOf(hasEveryStore(actor.id, sql.ref('b.id'))).as('has_all'),
    ])
    .where('b.id', 'in', db.selectFrom('stores').select('business_id').where(inScope(actor, 'id')));
}

function toBusiness(actor: Actor, row: SelectedBy<typeof selectBusinesses>): Business {
  return {
    ...row,
    features: featuresOf(row.preset, row.store_count, JSON.parse(row.switches)),
    is_editable: actor.isAdmin || (isOwner(actor) && row.has_all === 1),
  };
}

export async function visibleBusinesses(context: Context): Promise<Business[]> {
  const rows = await selectBusinesses(context).orderBy('b.id').execute();
  return rows.map((row) => toBusiness(context.actor, row));
}

/** Its changes are on the trail of its first store. */
export const businesses = defineEntity<Business>({
  name: 'business',
  load: async (context, id) =>
    toBusiness(
      context.actor,
      found(await selectBusinesses(context).where('b.id', '=', id).executeTakeFirst()),
    ),
  label: (business) => business.name,
  facts: ({ name, kind, max_stores, features, refuses_overdue }) => ({
    name,
    business_kind: kind,
    max_stores,
    refuses_overdue: refuses_overdue === 1,
    features: features.map((feature): Label => `feature_${feature}`),
  }),
});

import { sql } from 'kysely';
import { featuresOf } from '../../../../domain/features';
import type { SelectedBy } from '../../../db/rows';
import { isOwner } from '../../../http/access';
import { hasEveryStore } from '../../../http/business-scope';
import type { Actor, Context } from '../../../http/context';
import { inScope } from '../../../http/scope';
import type { Business } from './schema';

function selectBusinesses({ db, actor }: Context, storeId?: number) {
  const stores = db.selectFrom('stores as s').where(sql<boolean>`s.business_id = b.id`);
  const own = stores.where(inScope(actor, 's.id', storeId));
  return db
    .selectFrom('businesses as b')
    .selectAll('b')
    .select([
      sql<number>`${stores.select((eb) => eb.fn.countAll().as('count'))}`.as('store_count'),
      sql<number>`${own.select((eb) => eb.fn.min('s.id').as('id'))}`.as('store_id'),
      sql<number>`case when ${hasEveryStore(actor.id, sql.ref('b.id'))} then 1 else 0 end`.as('has_all'),
    ])
    .where(
      'b.id',
      'in',
      db
        .selectFrom('stores')
        .select('business_id')
        .where(inScope(actor, 'id', storeId)),
    );
}

function toBusiness(actor: Actor, row: SelectedBy<typeof selectBusinesses>): Business {
  return {
    ...row,
    features: featuresOf(row.preset, JSON.parse(row.switches)),
    is_editable: actor.isAdmin || (isOwner(actor) && row.has_all === 1),
  };
}

export async function visibleBusinesses(context: Context): Promise<Business[]> {
  const rows = await selectBusinesses(context).orderBy('b.id').execute();
  return rows.map((row) => toBusiness(context.actor, row));
}

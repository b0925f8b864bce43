import { sql } from 'kysely';
import { distinct } from '../../../../domain/collections';
import { lookUp } from '../../../db/expressions';
import { chunked } from '../../../db/rows';
import { trailOf, writeTrail } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { inScope, lockStore, lockStoresOf } from '../../../http/scope';
import { notFound, required } from '../../../messages/refusals';
import { requireSalesStaff } from '../../access';
import type { HandOver } from './schema';

async function lockAgents(context: Context, { ids, from_sales_id, store_id }: HandOver) {
  const agents = context.db
    .selectFrom('parties as p')
    .select([
      'p.id',
      'p.store_id',
      'p.name',
      'p.sales_id',
      lookUp('accounts', 'name', 'p.sales_id').as('sales_name'),
    ])
    .where('p.kind', '=', 'agent')
    .orderBy('p.id');
  if (!ids) {
    const store = await lockStore(context, store_id);
    return agents
      .where('p.store_id', '=', store.id)
      .where('p.sales_id', '=', required('from_sales_id', from_sales_id))
      .execute();
  }
  await lockStoresOf(context, 'parties', ids);
  const chosen = await agents.where('p.id', 'in', ids).where(inScope(context.actor, 'p.store_id')).execute();
  if (chosen.length < distinct(ids).length) throw notFound();
  return chosen;
}

/** Past sales and collections keep the person that they were posted with. Each store has its own, so nothing is shared. */
export async function handOver(context: Context, input: HandOver): Promise<{ count: number }> {
  const { db } = context;
  const { sales_id } = input;
  const agents = await lockAgents(context, input);
  const moving = agents.filter((agent) => agent.sales_id !== sales_id);
  if (sales_id !== null)
    for (const storeId of distinct(moving.map((agent) => agent.store_id)))
      await requireSalesStaff(db, storeId, 'sales_id', sales_id);
  const heir = await db.selectFrom('accounts').select('name').where('id', '=', sales_id).executeTakeFirst();

  for (const chunk of chunked(moving)) {
    await db
      .updateTable('parties')
      .set({ sales_id, version: sql`version + 1` })
      .where(
        'id',
        'in',
        chunk.map(({ id }) => id),
      )
      .execute();
    const changes = chunk.map(({ id, store_id, name, sales_name }) => ({
      entity: 'agent' as const,
      id,
      storeId: store_id,
      label: name,
      action: 'changed' as const,
      before: { sales_name },
      after: { sales_name: heir?.name ?? null },
    }));
    await writeTrail(db, trailOf(context, changes));
  }
  return { count: agents.length };
}

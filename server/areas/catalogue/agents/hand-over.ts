import { sql } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { distinct } from '../../../../domain/collections';
import { lookUp } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import type { LongWrite } from '../../../db/types';
import { trailOf, writeTrail } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { unlessAlone } from '../../../http/long-writes';
import { chosenStore, inScope, lockStore, lockStoresOf } from '../../../http/scope';
import { notFound, required } from '../../../messages/refusals';
import { requireSalesStaff } from '../../access';
import type { HandOver } from './schema';

/** The feed of changes tells both people of the agent, and of each of its documents. */
const RECORDS = sql<number>`1 + (select count(*) from documents where party_id = p.id)`;
const RECORDS_AT_ONCE = 500;
/** Fewer take one transaction of a fifth of a second. */
const MANY_RECORDS = 15_000;

function selectAgents({ db, actor }: Context, { ids, from_sales_id, store_id }: HandOver) {
  const agents = db
    .selectFrom('parties as p')
    .select(['p.id', 'p.store_id', 'p.name', 'p.sales_id', RECORDS.as('records')])
    .select(lookUp('accounts', 'name', 'p.sales_id').as('sales_name'))
    .where('p.kind', '=', 'agent')
    .orderBy('p.id');
  return ids
    ? agents.where('p.id', 'in', ids).where(inScope(actor, 'p.store_id'))
    : agents
        .where('p.store_id', '=', chosenStore(actor, store_id))
        .where('p.sales_id', '=', required('from_sales_id', from_sales_id));
}
type Agent = SelectedBy<typeof selectAgents>;

export async function longHandOver(context: Context, input: HandOver): Promise<LongWrite | undefined> {
  const agents = await selectAgents(context, input).execute();
  const [storeId, other] = distinct(agents.map((agent) => agent.store_id));
  const records = sumBy(agents, (agent) => agent.records);
  return storeId && !other && records > MANY_RECORDS ? unlessAlone(context, { storeId, records }) : undefined;
}

function* inBatches(agents: readonly Agent[]): Generator<Agent[]> {
  let [start, records] = [0, 0];
  for (const [index, agent] of agents.entries()) {
    records += agent.records;
    if (records < RECORDS_AT_ONCE && index < agents.length - 1) continue;
    yield agents.slice(start, index + 1);
    [start, records] = [index + 1, 0];
  }
}

/** Past sales and collections keep the person that they were posted with. Each store has its own, so nothing is shared. */
export async function handOver(context: Context, input: HandOver): Promise<{ count: number }> {
  const { db } = context;
  const { ids, sales_id } = input;
  await (ids ? lockStoresOf(context, 'parties', ids) : lockStore(context, input.store_id));
  const agents = await selectAgents(context, input).execute();
  if (ids && agents.length < distinct(ids).length) throw notFound();
  const moving = agents.filter((agent) => agent.sales_id !== sales_id);
  let heir: string | null = null;
  if (sales_id !== null)
    for (const storeId of distinct(moving.map((agent) => agent.store_id)))
      heir = (await requireSalesStaff(db, storeId, 'sales_id', sales_id)).name;

  for (const batch of inBatches(moving)) {
    await db
      .updateTable('parties')
      .set({ sales_id, version: sql`version + 1` })
      .where(
        'id',
        'in',
        batch.map(({ id }) => id),
      )
      .execute();
    const changes = batch.map(({ id, store_id, name, sales_name }) => ({
      entity: 'agent' as const,
      id,
      storeId: store_id,
      label: name,
      action: 'changed' as const,
      before: { sales_name },
      after: { sales_name: heir },
    }));
    await writeTrail(db, trailOf(context, changes));
  }
  return { count: agents.length };
}

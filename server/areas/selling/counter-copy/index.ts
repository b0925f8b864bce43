import { z } from 'zod';
import type { ChangeType } from '../../../db/tables/changes';
import { storesOfBusiness } from '../../../http/business-scope';
import { OF_CATALOGUE, readChanges } from '../../../http/changes';
import type { Context } from '../../../http/context';
import { anyText } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { type Call, readRoute, type Route } from '../../../http/route';
import { chosenStore } from '../../../http/scope';
import { found } from '../../../messages/refusals';
import { DEBT } from '../../catalogue';
import { copyProducts } from './products';
import { type CopiedCustomer, CounterChanges } from './schema';
import { copyTerms, listsFor, ownBuyers } from './terms';

const PAGE_SIZE = 1_000;

const Query = z.object({
  store_id: IdFilter,
  after: anyText().optional().meta({ description: "The last reply's `cursor`. Without it, from the start" }),
});

async function copyCustomers({ db }: Context, ids: number[]): Promise<z.input<typeof CopiedCustomer>[]> {
  if (ids.length === 0) return [];
  return db
    .selectFrom('parties as p')
    .leftJoin('debt_balances as b', 'b.party_id', 'p.id')
    .selectAll('p')
    .select(DEBT.as('debt'))
    .where('p.id', 'in', ids)
    .orderBy('p.id')
    .execute();
}

function missing(ids: number[], records: { id: number }[]): number[] {
  const present = new Set(records.map(({ id }) => id));
  return ids.filter((id) => !present.has(id));
}

async function changesFor(
  context: Context,
  { query: { store_id, after }, services }: Call<z.output<typeof Query>>,
): Promise<z.input<typeof CounterChanges>> {
  const { db, actor } = context;
  const stores = db.selectFrom('stores').selectAll().where('id', '=', chosenStore(actor, store_id));
  const store = found(await stores.executeTakeFirst());
  const buyers = await ownBuyers(context, store);
  const listIds = async (): Promise<number[]> => (await listsFor(db, store, buyers)).map(({ id }) => id);
  // A join and a new branch give products other twins.
  const viewpoint = [
    store.id,
    await storesOfBusiness(db, store.business_id),
    buyers && [actor.id, await listIds()],
  ];
  const { changes, ...page } = await readChanges(services.database, {
    storeIds: [store.id],
    part: OF_CATALOGUE,
    after,
    size: PAGE_SIZE,
    viewpoint,
  });

  // All that follows is read after the log, and so is at least as new as the cursor says.
  const idsOf = (type: ChangeType): number[] =>
    changes.filter((change) => change.type === type).map(({ record_id }) => record_id);
  const products = await copyProducts(context, idsOf('product'), await listIds());
  const customers = await copyCustomers(context, idsOf('agent'));
  const hasNewTerms = idsOf('store').length > 0 || (buyers && idsOf('agent').length > 0);
  return {
    ...page,
    terms: hasNewTerms ? await copyTerms(db, found(await stores.executeTakeFirst()), buyers) : null,
    products,
    customers,
    gone_product_ids: missing(idsOf('product'), products),
    gone_customer_ids: missing(idsOf('agent'), customers),
  };
}

export const counterCopyRoutes: Route[] = [
  readRoute(
    {
      path: '/counter/changes',
      name: 'getCounterChanges',
      summary: 'A page of what a device needs to sell by itself, since a cursor. A 410 means start again',
      permission: 'order-create',
      salesStaff: true,
      query: Query,
      data: CounterChanges,
    },
    changesFor,
  ),
];

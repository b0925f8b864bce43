import type { LongWrite } from '../../../db/types';
import type { Context } from '../../../http/context';
import { wholeCatalogue } from '../../../http/long-writes';
import { type Route, writeRoute } from '../../../http/route';
import { lockStores, peekAtStore, type StoreRules } from '../../../http/scope';
import { invalid } from '../../../messages/refusals';
import { withRoomyHeap } from '../../../runtime/heap';
import { checkJoin, moveStores, type Side, storedStore } from '../../access';
import { uniteCatalogues } from '../sharing';
import { restoreDetails } from './details';
import { adoptRates, makeRoom } from './making-room';
import { countsOf, pairsOf, planJoin, presentPlan } from './plan';
import { Join, JoinPlan } from './schema';
import { separateSizes } from './unit-sizes';

/** It takes no lock, so trade goes on meanwhile. */
async function preview(context: Context, id: number, input: Join): Promise<JoinPlan> {
  const sides = await checkJoin(
    context,
    await peekAtStore(context, id),
    await peekAtStore(context, input.store_id),
  );
  return presentPlan(await planJoin(context.db, sides, input));
}

async function join(context: Context, id: number, input: Join): Promise<JoinPlan> {
  const stores = await lockStores(context, [id, input.store_id]);
  function rulesOf(storeId: number): StoreRules {
    const store = stores.find((one) => one.id === storeId);
    if (!store) throw invalid('store_id', 'unknown_choice');
    return store;
  }
  const sides = await checkJoin(context, rulesOf(id), rulesOf(input.store_id));
  context.meter?.begin('checking', 0);
  const plan = await planJoin(context.db, sides, input);

  const pairs = {
    items: pairsOf(plan.fates, 'product'),
    contacts: pairsOf(plan.fates, 'agent', 'supplier'),
  };
  const idsOf = (side: Side): number[] => side.stores.map((store) => store.id);
  await makeRoom(context, sides, plan);
  await separateSizes(context, plan);
  await adoptRates(context, sides, plan);
  await uniteCatalogues(context, {
    into: idsOf(sides.kept),
    from: idsOf(sides.joining),
    ...pairs,
  });
  await moveStores(context, sides, countsOf(plan));
  await restoreDetails(context, plan);
  return presentPlan(plan);
}

async function bothCatalogues(context: Context, id: number, input: Join): Promise<LongWrite | undefined> {
  if (input.dry_run) return undefined;
  const [joining, kept] = [await wholeCatalogue(context, id), await wholeCatalogue(context, input.store_id)];
  return kept.records > 0
    ? { storeId: id, otherStoreId: input.store_id, records: joining.records + kept.records }
    : undefined;
}

export const joinRoutes: Route[] = [
  writeRoute(
    {
      method: 'POST',
      path: '/stores/:id/join',
      name: 'joinStore',
      summary:
        "Make this store's business part of another's, as an owner of every store of both. All or nothing",
      permission: 'owner',
      body: Join,
      data: JoinPlan,
      task: 'join',
      long: (context, { id, body }) => bothCatalogues(context, id, body),
      async prepare(context, { id, body }) {
        await storedStore(context, id);
        return body.dry_run ? withRoomyHeap(() => preview(context, id, body)) : undefined;
      },
    },
    async (context, { id, body }, previewed) => previewed ?? withRoomyHeap(() => join(context, id, body)),
  ),
];

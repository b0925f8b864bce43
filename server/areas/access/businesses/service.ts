import { type BusinessKind, type Feature, FEATURES, type Switches } from '../../../../domain/features';
import type { Db } from '../../../db/types';
import { sentOr } from '../../../db/names';
import { demandBusinessOwner } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { lockStore } from '../../../http/scope';
import { refuseStale } from '../../../http/versions';
import { forbidden } from '../../../messages/refusals';
import { businesses } from './queries';
import type { Business, BusinessUpdate } from './schema';

export async function insertBusiness(db: Db, name: string, kind: BusinessKind): Promise<number> {
  const business = db.insertInto('businesses').values({ name, kind, preset: kind }).returning('id');
  return (await business.executeTakeFirstOrThrow()).id;
}

/** Only what was switched is stored, so that every other feature goes on following the preset. */
async function switchesFor(db: Db, { id, features }: Business, wanted: readonly Feature[]): Promise<string> {
  const stored = await db
    .selectFrom('businesses')
    .select('switches')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const switches: Switches = JSON.parse(stored.switches);
  for (const feature of FEATURES)
    if (wanted.includes(feature) !== features.includes(feature)) switches[feature] = wanted.includes(feature);
  return JSON.stringify(switches);
}

export async function updateBusiness(
  context: Context,
  id: number,
  { version, features, ...input }: BusinessUpdate,
): Promise<Business> {
  const { db, actor } = context;
  await lockStore(context, (await businesses.load(context, id)).store_id);
  const before = await businesses.load(context, id);
  await demandBusinessOwner(context, id);
  refuseStale(before, version);
  if (!actor.isAdmin && sentOr(input.max_stores, before.max_stores) !== before.max_stores)
    throw forbidden('admin_only');

  const switches = await switchesFor(db, before, sentOr(features, before.features) ?? []);
  await db
    .updateTable('businesses')
    .set({ ...input, switches })
    .where('id', '=', id)
    .execute();
  return businesses.changed(context, before);
}

/** A business goes with its last store. */
export async function deleteIfEmpty(db: Db, id: number): Promise<void> {
  const stores = db.selectFrom('stores').select('id').where('business_id', '=', id);
  await db
    .deleteFrom('businesses')
    .where((eb) => eb.and([eb('id', '=', id), eb.not(eb.exists(stores))]))
    .execute();
}

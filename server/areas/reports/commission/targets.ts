import { z } from 'zod';
import { type Day, firstOfMonth, today } from '../../../../domain/dates';
import { filterBy, flagOf } from '../../../db/expressions';
import type { Row } from '../../../db/types';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { defineEntity } from '../../../http/entity';
import { Amount } from '../../../http/fields';
import { asStored, defineList, IdFilter } from '../../../http/list';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import type { Route } from '../../../http/route';
import { lockStore, lockStoreOf } from '../../../http/scope';
import { keepVersions, refuseStale, Version } from '../../../http/versions';
import { found, invalid } from '../../../messages/refusals';
import { requireSalesStaff } from '../../access';
import {
  checkOpen,
  ofPeople,
  PERSON_NAME,
  refuseIfPast,
  TERM_INPUT,
  TERM_OUTPUT,
  TERM_SORTING,
} from './terms';

const TargetCreate = z
  .object({
    ...TERM_INPUT,
    starts_on: TERM_INPUT.starts_on.overwrite(firstOfMonth).meta({
      format: 'date',
      description: 'Any day of its first month. It holds until a later target begins',
    }),
    amount: Amount.meta({ description: 'Net sales a month. 0 is no target' }),
  })
  .meta({ id: 'SalesTargetCreate' });
const TargetUpdate = TargetCreate.partial().extend({ version: Version }).meta({ id: 'SalesTargetUpdate' });
const Target = z
  .object({ ...TERM_OUTPUT, amount: out.money, is_editable: out.yesNo })
  .meta({ id: 'SalesTarget' });
type Target = z.input<typeof Target>;

const thisMonth = (): Day => firstOfMonth(today());

function selectTargets({ db, actor }: Context, filters: { store_id?: number; sales_id?: number } = {}) {
  return db
    .selectFrom('sales_targets as t')
    .selectAll('t')
    .select([PERSON_NAME, flagOf(filterBy('t.starts_on', thisMonth(), '>=')).as('is_editable')])
    .where(ofPeople(actor, 't', filters));
}

keepVersions('sales_target', 'sales_targets');
const targets = defineEntity<Target>({
  name: 'sales_target',
  load: async (context, id) => found(await selectTargets(context).where('t.id', '=', id).executeTakeFirst()),
  label: (target) => target.name,
  facts: (target) => ({ sales_name: target.name, ...pick(target, ['starts_on', 'amount']) }),
});

async function checkTarget(
  { db }: Context,
  { store_id, sales_id, starts_on }: Omit<Row<'sales_targets'>, 'id' | 'version'>,
  id = 0,
): Promise<void> {
  checkOpen('starts_on', starts_on, thisMonth());
  await requireSalesStaff(db, store_id, 'sales_id', sales_id);
  const twin = await db
    .selectFrom('sales_targets')
    .select('id')
    .where((eb) => eb.and({ store_id, sales_id, starts_on }))
    .where('id', '!=', id)
    .executeTakeFirst();
  if (twin) throw invalid('starts_on', 'term_exists');
}

async function createTarget(context: Context, input: z.output<typeof TargetCreate>): Promise<Target> {
  const target = { ...input, store_id: (await lockStore(context, input.store_id)).id };
  await checkTarget(context, target);
  const insert = context.db.insertInto('sales_targets').values(target).returning('id');
  return targets.created(context, (await insert.executeTakeFirstOrThrow()).id);
}

async function lockOpenTarget(context: Context, id: number): Promise<Target> {
  await lockStoreOf(context, 'sales_targets', id);
  const target = await targets.load(context, id);
  refuseIfPast(target, thisMonth());
  return target;
}

async function updateTarget(
  context: Context,
  id: number,
  { version, ...input }: z.output<typeof TargetUpdate>,
): Promise<Target> {
  const before = await lockOpenTarget(context, id);
  refuseStale(before, version);
  const target = {
    ...pick(before, ['sales_id', 'starts_on', 'amount']),
    ...input,
    store_id: before.store_id,
  };
  await checkTarget(context, target, id);
  await context.db.updateTable('sales_targets').set(target).where('id', '=', id).execute();
  return targets.changed(context, before);
}

async function deleteTarget(context: Context, id: number): Promise<void> {
  await targets.deleted(context, await lockOpenTarget(context, id));
  await context.db.deleteFrom('sales_targets').where('id', '=', id).execute();
}

export const targetRoutes: Route[] = [
  ...listRoutes(
    {
      path: '/sales-targets',
      name: 'listSalesTargets',
      summary: 'A page of monthly targets',
      permission: 'commission-list',
    },
    defineList({
      filters: { sales_id: IdFilter },
      item: Target,
      select: selectTargets,
      sortable: { ...TERM_SORTING, amount: 't.amount' },
      newestFirstBy: 'starts_on',
      present: asStored,
    }),
    {
      title: 'sales_target',
      columns: [
        ['sales_id', 'text', 'name'],
        ['starts_on', 'day'],
        ['amount', 'money'],
      ],
    },
  ),
  ...recordRoutes({
    path: '/sales-targets',
    name: 'SalesTarget',
    area: 'commission',
    data: Target,
    read: { load: targets.load },
    create: { body: TargetCreate, save: createTarget },
    update: { body: TargetUpdate, save: updateTarget },
    remove: { summary: 'Delete a target that counts in no past month', run: deleteTarget },
  }),
];

import { sql } from 'kysely';
import { z } from 'zod';
import { distinct } from '../../../../domain/collections';
import { LIMITS } from '../../../../domain/limits';
import { fromMilli } from '../../../../domain/quantity';
import { matches } from '../../../db/expressions';
import type { SelectedBy } from '../../../db/rows';
import type { LongWrite } from '../../../db/types';
import type { Facts } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { listOf, Percent } from '../../../http/fields';
import { asStored, defineList, Keyword } from '../../../http/list';
import { FEW_ROWS } from '../../../http/long-writes';
import { out } from '../../../http/replies';
import { chosenStore, lockStore } from '../../../http/scope';
import { conflict, found } from '../../../messages/refusals';
import {
  loadListRows,
  loadRowsOf,
  PriceListRow,
  RowChange,
  rowFacts,
  RowInput,
  writeListRows,
} from './list-rows';
import {
  isVisible,
  lockRule,
  recordRule,
  RULE_INPUT,
  RULE_OUTPUT,
  RULE_SORTING,
  ruleColumns,
  ruleFacts,
  seenFrom,
} from './records';

const MANY = { min: 0, max: LIMITS.importRows };

export const PriceListCreate = z
  .object({
    ...RULE_INPUT,
    percent_off: Percent.nullish().meta({ description: 'Off the list price of whatever has no row' }),
    rows: listOf(RowInput, MANY).optional().meta({ description: 'All its rows' }),
  })
  .meta({ id: 'PriceListCreate' });

export const PriceListRows = z
  .object({
    store_id: RULE_INPUT.store_id,
    version: RULE_INPUT.version,
    rows: listOf(RowChange, MANY).meta({ description: 'A `price` of null deletes a row' }),
  })
  .meta({ id: 'PriceListRows' });

export const PriceListUpdate = PriceListCreate.partial().meta({ id: 'PriceListUpdate' });
type PriceListUpdate = z.output<typeof PriceListUpdate>;

export const PriceListHead = z
  .object({
    ...RULE_OUTPUT,
    percent_off: out.quantity.nullable(),
    row_count: out.count,
    agent_count: out.count,
  })
  .meta({ id: 'PriceListHead' });
export const PriceList = PriceListHead.extend({ rows: z.array(PriceListRow) }).meta({ id: 'PriceList' });

const ROW_COUNT = sql<number>`(select count(*) from price_list_rows where list_id = r.id)`;
const AGENT_COUNT = sql<number>`(select count(distinct contact_id) from parties where price_list_id = r.id)`;

function selectLists({ db, actor }: Context, storeId?: number) {
  return db
    .selectFrom('price_lists as r')
    .selectAll('r')
    .where(isVisible(actor, storeId))
    .select([
      seenFrom(actor, storeId).as('store_id'),
      ROW_COUNT.as('row_count'),
      AGENT_COUNT.as('agent_count'),
    ]);
}
export type Head = SelectedBy<typeof selectLists>;

export async function loadListHead(context: Context, id: number, storeId?: number): Promise<Head> {
  return found(await selectLists(context, storeId).where('r.id', '=', id).executeTakeFirst());
}

export async function loadPriceList(context: Context, id: number, storeId?: number) {
  const head = await loadListHead(context, id, storeId);
  return { ...head, rows: await loadListRows(context.db, head) };
}
type ListView = Awaited<ReturnType<typeof loadPriceList>>;

export const priceListList = defineList({
  filters: { name: Keyword },
  item: PriceListHead,
  select: (context, { store_id, name }) =>
    selectLists(context, store_id).where(matches(name, 'r.search_text')),
  sortable: { ...RULE_SORTING, percent_off: 'r.percent_off', row_count: ROW_COUNT, agent_count: AGENT_COUNT },
  present: asStored,
});

function factsOf(list: ListView, other?: ListView): Facts {
  return {
    ...ruleFacts(list),
    percent_off: list.percent_off && fromMilli(list.percent_off),
    ...rowFacts(list.rows, other?.rows),
  };
}

/** A route's `long`, for that many rows of a list. A new list has no id yet. */
export async function writingRows(
  context: Context,
  id: number,
  storeId: number | undefined,
  records = 0,
): Promise<LongWrite | undefined> {
  if (records <= FEW_ROWS) return undefined;
  return {
    storeId: id ? (await loadListHead(context, id, storeId)).store_id : chosenStore(context.actor, storeId),
    records,
    admitsSales: true,
  };
}

export async function createPriceList(context: Context, input: PriceListUpdate): Promise<ListView> {
  const store = await lockStore(context, input.store_id);
  const { id } = await context.db
    .insertInto('price_lists')
    .values({ ...(await ruleColumns(context, 'price_list', store, input)), percent_off: input.percent_off })
    .returning('id')
    .executeTakeFirstOrThrow();
  await writeListRows(context, { id, store_id: store.id }, input.rows ?? []);
  const list = await loadPriceList(context, id, store.id);
  return recordRule(context, 'price_list', list, { after: factsOf(list) });
}

export async function updatePriceList(
  context: Context,
  id: number,
  input: PriceListUpdate,
): Promise<ListView> {
  const { db } = context;
  const { store, current } = await lockRule(
    context,
    () => loadListHead(context, id, input.store_id),
    input.version,
  );
  const before = { ...current, rows: await loadListRows(db, current) };
  await db
    .updateTable('price_lists')
    .set({
      ...(await ruleColumns(context, 'price_list', store, input, current)),
      percent_off: input.percent_off,
    })
    .where('id', '=', id)
    .execute();
  if (input.rows) await writeListRows(context, current, input.rows, { replacesAll: true });
  const after = await loadPriceList(context, id, store.id);
  return recordRule(context, 'price_list', after, {
    before: factsOf(before, after),
    after: factsOf(after, before),
  });
}

export async function lockList(
  context: Context,
  id: number,
  { store_id, version }: { store_id?: number; version?: number },
): Promise<Head> {
  return (await lockRule(context, () => loadListHead(context, id, store_id), version)).current;
}

/** Sets some rows of a locked list and keeps the others, which it never reads. */
export async function changeListRows(
  context: Context,
  list: Head,
  changes: readonly RowChange[],
): Promise<Head> {
  const ids = distinct(changes.map((row) => row.product_id));
  const before = await loadRowsOf(context.db, list, ids);
  await writeListRows(context, list, changes);
  const after = await loadRowsOf(context.db, list, ids);
  const row_count = list.row_count + after.length - before.length;
  return recordRule(
    context,
    'price_list',
    { ...list, row_count },
    {
      before: rowFacts(before, after),
      after: rowFacts(after, before),
    },
  );
}

/** All or none. Orders keep the prices and the name that they had from it. */
export async function deletePriceLists(context: Context, ids: readonly number[]): Promise<void> {
  const { db } = context;
  for (const id of distinct(ids)) {
    const current = await lockList(context, id, {});
    const holder = await db
      .selectFrom('stores')
      .select('name')
      .where('price_list_id', '=', id)
      .unionAll(db.selectFrom('parties').select('name').where('price_list_id', '=', id))
      .executeTakeFirst();
    if (holder) throw conflict('price_list_in_use', { name: current.name, holder: holder.name });
    await recordRule(context, 'price_list', current, {
      before: factsOf({ ...current, rows: await loadListRows(db, current) }),
    });
    await db.deleteFrom('price_lists').where('id', '=', id).execute();
  }
}

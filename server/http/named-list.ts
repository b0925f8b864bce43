import { z } from 'zod';
import { AUDIT_AREAS, type AuditedEntity } from '../../domain/audit';
import type { Area, Permission } from '../../domain/permissions';
import { uniqueKey } from '../../domain/text';
import type { Label } from '../../locales';
import { filterBy, matches } from '../db/expressions';
import { nameColumns } from '../db/names';
import type { Db } from '../db/types';
import { found, invalid } from '../messages/refusals';
import { type Facts, pick } from './audit';
import type { Context } from './context';
import { defineEntity, type Entity } from './entity';
import { Id, requiredText } from './fields';
import { asStored, defineList, IdFilter, Keyword, type List } from './list';
import { insertTwin, loosely, type NamedRow, type NamedTableName, sharedPart } from './list-twins';
import { out } from './replies';
import { inScope, lockStore, lockStoreOf } from './scope';
import { acrossStores, siblingsOf } from './siblings';
import { keepVersions, refuseStale } from './versions';
import type { Column } from './workbook';

export type { NamedRow };
export type NamedInput = {
  name?: string;
  store_id?: number;
  parent_id?: number | null;
};

/** A store's list of unique names, such as its brands, with any further plain columns. */
interface NamedListSpec {
  table: NamedTableName;
  /** Its area in `AUDIT_AREAS` chooses the permissions, and its label names the exported sheet. */
  entity: AuditedEntity & Label;
  /** Those who filter other screens by this list. */
  alsoReadBy?: readonly Permission[];
  /** Sales staff may read it. */
  salesStaff?: boolean;
  /** Every store of a business has the same entries. */
  isShared?: boolean;
  path: string;
  /** For operation ids and schema names. */
  names: { one: string; many: string };
  /** Further columns: how each is sent, and how it is shown. */
  columns?: Record<string, { sent: z.ZodType; shown: z.ZodType }>;
  /** Further columns of its sheet in the store's export. */
  exported?: readonly Column<never>[];
  /** Rules beyond the unique name. */
  check?(context: Context, storeId: number, input: NamedInput, current?: NamedRow): Promise<void>;
}

export interface NamedList extends NamedListSpec {
  area: Area;
  item: z.ZodObject;
  input: z.ZodObject;
  list: List<{ name: typeof Keyword; id: typeof IdFilter }, NamedRow>;
  records: Entity<NamedRow>;
  create(context: Context, input: NamedInput & { name: string }): Promise<NamedRow>;
  update(context: Context, id: number, input: NamedInput & { version?: number }): Promise<NamedRow>;
  remove(context: Context, id: number): Promise<void>;
  /** The id of this name in a locked store. A new name joins the list. */
  ensure(
    context: Context,
    storeId: number,
    name: string,
    more?: NamedInput & Record<string, unknown>,
  ): Promise<number>;
}

export function namedColumns(name: string): ReturnType<typeof nameColumns> & { name_key: string } {
  return { ...nameColumns(name), name_key: uniqueKey(name) };
}

export function defineNamedList(spec: NamedListSpec): NamedList {
  const { table, columns = {} } = spec;
  keepVersions(spec.entity, table);
  const shapeOf = (side: 'sent' | 'shown') =>
    Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column[side]]));
  const rowsOf = (db: Db) =>
    loosely(db)
      .selectFrom(table as string)
      .selectAll();

  const records = defineEntity<NamedRow>({
    name: spec.entity,
    load: async ({ db, actor }, id) =>
      found(await rowsOf(db).where('id', '=', id).where(inScope(actor, 'store_id')).executeTakeFirst()),
    label: (row) => row.name,
    facts: (row) => pick(row, ['name', ...Object.keys(columns)] as (keyof NamedRow)[]) as Facts,
  });

  async function findByName(
    db: Db,
    store_id: number,
    name: string,
    parentId?: number | null,
  ): Promise<NamedRow | undefined> {
    const namesakes: NamedRow[] = await rowsOf(db)
      .where((eb) => eb.and({ store_id, name_key: uniqueKey(name) }))
      .execute();
    return namesakes.find((row) => (row.parent_id ?? null) === (parentId ?? null));
  }

  async function otherStores(db: Db, { store_id }: NamedRow): Promise<number[]> {
    return spec.isShared ? (await siblingsOf(db, store_id)).slice(1).map(({ id }) => id) : [];
  }

  async function parentIn(db: Db, storeId: number, { parent_id }: NamedRow): Promise<number | undefined> {
    if (!parent_id) return undefined;
    const parent = await rowsOf(db).where('id', '=', parent_id).executeTakeFirstOrThrow();
    return found(await findByName(db, storeId, parent.name)).id;
  }

  async function twinsOf(db: Db, entry: NamedRow): Promise<NamedRow[]> {
    const twins = [];
    for (const storeId of await otherStores(db, entry))
      twins.push(found(await findByName(db, storeId, entry.name, await parentIn(db, storeId, entry))));
    return twins;
  }

  async function change(
    context: Context,
    before: NamedRow,
    input: NamedInput & { name: string },
  ): Promise<NamedRow> {
    const { id, store_id } = before;
    await check(context, store_id, { parent_id: before.parent_id, ...input }, before);
    await loosely(context.db)
      .updateTable(table as string)
      .set({ ...input, store_id, ...namedColumns(input.name) })
      .where('id', '=', id)
      .execute();
    return records.changed(context, before);
  }

  async function check(
    context: Context,
    storeId: number,
    input: NamedInput & { name: string },
    current?: NamedRow,
  ): Promise<void> {
    const twin = await findByName(context.db, storeId, input.name, input.parent_id);
    if (twin && twin.id !== current?.id) throw invalid('name', 'already_taken');
    await spec.check?.(context, storeId, input, current);
  }

  async function insert(
    context: Context,
    store_id: number,
    input: NamedInput & { name: string },
  ): Promise<NamedRow> {
    const values = { ...input, store_id, ...namedColumns(input.name) };
    const { id } = await loosely(context.db)
      .insertInto(table as string)
      .values(values)
      .returning('id')
      .executeTakeFirstOrThrow();
    const { db } = context;
    const entry = await records.created(context, id);
    for (const storeId of await otherStores(db, entry)) {
      const twinId = await insertTwin(db, table, entry, storeId, await parentIn(db, storeId, entry));
      await records.created(acrossStores(context), twinId);
    }
    return entry;
  }

  const item = z
    .object({
      id: out.id,
      version: out.count,
      store_id: out.id,
      name: out.text,
      ...shapeOf('shown'),
    })
    .meta({ id: spec.names.one });
  return {
    ...spec,
    area: AUDIT_AREAS[spec.entity],
    records,
    item,
    input: z.object({
      store_id: Id.optional(),
      name: requiredText(),
      ...shapeOf('sent'),
    }),
    list: defineList({
      filters: { name: Keyword, id: IdFilter },
      item: item as z.ZodType,
      select: ({ db, actor }, { store_id, name, id }) =>
        rowsOf(db)
          .where(inScope(actor, 'store_id', store_id))
          .where(matches(name, 'search_text'))
          .where(filterBy('id', id)),
      sortable: {
        id: 'id',
        name: 'name_sort',
        ...Object.fromEntries(Object.keys(columns).map((name) => [name, name])),
      },
      present: asStored,
    }),
    async create(context, input) {
      const store = await lockStore(context, input.store_id);
      await check(context, store.id, input);
      return insert(context, store.id, input);
    },
    async update(context, id, { version, ...input }) {
      await lockStoreOf(context, table, id);
      const before = await records.load(context, id);
      refuseStale(before, version);
      const twins = await twinsOf(context.db, before);
      const after = await change(context, before, {
        ...input,
        name: input.name ?? before.name,
      });
      for (const twin of twins)
        await change(acrossStores(context), twin, {
          ...sharedPart(after, columns),
          name: after.name,
        });
      return after;
    },
    async remove(context, id) {
      await lockStoreOf(context, table, id);
      const entry = await records.load(context, id);
      for (const row of [entry, ...(await twinsOf(context.db, entry))]) {
        await records.deleted(context, row);
        await context.db.deleteFrom(table).where('id', '=', row.id).execute();
      }
    },
    ensure: async (context, storeId, name, more) =>
      (
        (await findByName(context.db, storeId, name, more?.parent_id)) ??
        (await insert(context, storeId, { ...more, name }))
      ).id,
  };
}

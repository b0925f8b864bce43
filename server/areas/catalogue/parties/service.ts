import { sql, type SqlBool, type Updateable } from 'kysely';
import { distinct } from '../../../../domain/collections';
import { searchText, sortKey, uniqueKey } from '../../../../domain/text';
import { compiledOnce, only, type Slots } from '../../../db/compiled-once';
import { now } from '../../../db/instants';
import { codeColumns, nameColumns } from '../../../db/names';
import type { Flag } from '../../../db/flag';
import type { PartyKind } from '../../../db/tables/catalogue';
import type { Db, Row, Tables } from '../../../db/types';
import { demandSave } from '../../../http/access';
import type { Context } from '../../../http/context';
import { scoped, unscoped } from '../../../http/row-scope';
import { lockStore, lockStoreOf, lockStoresOf } from '../../../http/scope';
import { acrossStores } from '../../../http/siblings';
import { refuseStale } from '../../../http/versions';
import { conflict, found, invalid, problem, refuseAny } from '../../../messages/refusals';
import { loadParties, parties, type Party, selectParties } from './queries';
import { shareParties } from './sharing';

export type PartyInput = Omit<Updateable<Tables['parties']>, 'code'> & { code?: string | null };

export interface PartyPlace {
  db: Db;
  kind: PartyKind;
  storeId: number;
  current?: Party;
}

/** What differs between agents and suppliers. */
export interface PartyRules {
  kind: PartyKind;
  area: 'customer' | 'supplier';
  codeField: string;
  /** What a new one must have besides its name. Both, unless given. */
  needs?: readonly ('phone' | 'address')[];
  /** Checks the kind's own fields, and gives any that the server decides. */
  settle(
    context: Context,
    place: PartyPlace & { businessId: number },
    input: PartyInput,
  ): Promise<PartyInput>;
  /** The code when none is sent. */
  automaticCode(place: PartyPlace, name: string): Promise<{ code: string; code_follows_name?: Flag }>;
}

type Described = Pick<Row<'parties'>, 'code' | 'name' | 'phone' | 'address'> & PartyInput;

export function derivedColumns({ code, name, phone, address, email, tax, location }: Described) {
  return {
    ...codeColumns(code),
    ...nameColumns(name, code, phone, phone.replace(/\D/g, '')),
    contact_text: searchText(code, phone, email, address, tax, location),
    phone,
    address,
    address_sort: sortKey(address),
  };
}

export async function isCodeTaken(
  { db, kind, storeId, current }: PartyPlace,
  code: string,
): Promise<boolean> {
  const holder = await unscoped(db)
    .selectFrom('parties')
    .select('id')
    .where((eb) => eb.and({ store_id: storeId, kind, code_key: uniqueKey(code) }))
    .executeTakeFirst();
  return holder !== undefined && holder.id !== current?.id;
}

const insertContact = compiledOnce((db, contact: Slots<{ kind: PartyKind }>) =>
  db.insertInto('contacts').values(contact).returning('id'),
);

export async function newContactId(db: Db, kind: PartyKind): Promise<number> {
  return only(await insertContact(db, { kind })).id;
}

export async function saveParty(
  context: Context,
  rules: PartyRules,
  { id, store_id, code: sentCode, version, ...sent }: PartyInput,
): Promise<Party> {
  const { db, actor } = context;
  const { kind, needs = ['phone', 'address'] as const } = rules;
  demandSave(actor, rules.area, id);
  const store =
    id === undefined ? await lockStore(context, store_id) : await lockStoreOf(context, 'parties', id);
  const current = id === undefined ? undefined : await parties[kind].load(context, id);
  if (current) refuseStale(current, version);
  const place = { db, kind, storeId: store.id, businessId: store.business_id, current };

  const input = { ...sent, ...(await rules.settle(context, place, sent)) };
  const merged = { name: '', phone: '', address: '', ...current, ...input };
  // The built-in parties stand for nobody in particular, and an imported one may have come without them.
  if (!current?.is_default)
    refuseAny(
      needs
        .filter((field) => !merged[field] && current?.[field] !== '')
        .map((field) => problem(field, 'required')),
    );
  if (sentCode && (await isCodeTaken(place, sentCode))) throw invalid(rules.codeField, 'already_taken');
  const coded = sentCode
    ? ({ code: sentCode, code_follows_name: 0 } as const)
    : await rules.automaticCode(place, merged.name);
  const columns = { ...input, ...coded, ...derivedColumns({ ...merged, ...coded }) };

  let saved: Party;
  if (current) {
    await db.updateTable('parties').set(columns).where('id', '=', current.id).execute();
    saved = await parties[kind].changed(context, current);
  } else {
    const contact_id = await newContactId(db, kind);
    const created = await db
      .insertInto('parties')
      .values({ ...columns, kind, store_id: store.id, contact_id, created_at: now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    saved = await parties[kind].created(context, created.id);
  }
  await shareParties(context, store.id, [saved.contact_id]);
  return saved;
}

const HAS_TRADED = sql<SqlBool>`exists (select 1 from documents where party_id = p.id)`;

/** A store of the business that has a document of the party: its own store, if that is one. */
export function storeTradingWith(
  db: Db,
  { id, contact_id }: Pick<Party, 'id' | 'contact_id'>,
): Promise<{ id: number; name: string } | undefined> {
  return db
    .selectFrom('parties as p')
    .innerJoin('stores as s', 's.id', 'p.store_id')
    .select(['s.id', 's.name'])
    .where('p.contact_id', '=', contact_id)
    .where(HAS_TRADED)
    .orderBy(sql`p.id <> ${id}`)
    .limit(1)
    .executeTakeFirst();
}

/** All or none, from every store of the business. */
export async function deleteParties(context: Context, kind: PartyKind, ids: number[]): Promise<void> {
  const { db } = context;
  await lockStoresOf(context, 'parties', ids);
  const stored = await loadParties(scoped(context), kind, ids);
  const doomed = distinct(ids).map((id) => found(stored.get(id)));
  const contactIds = doomed.map(({ contact_id }) => contact_id);
  const traders = await db
    .selectFrom('parties as p')
    .select('p.contact_id')
    .where('p.contact_id', 'in', contactIds)
    .where(HAS_TRADED)
    .execute();
  const traded = new Set(traders.map(({ contact_id }) => contact_id));
  for (const party of doomed) {
    const { name } = party;
    if (party.is_default) throw conflict('built_in_record', { name });
    const store = traded.has(party.contact_id) ? await storeTradingWith(db, party) : undefined;
    if (store?.id === party.store_id) throw conflict('used_by_documents', { name });
    if (store) throw conflict('used_in_other_store', { name, store: store.name });
  }
  const rows = selectParties(acrossStores(context), kind).where('p.contact_id', 'in', contactIds);
  await parties[kind].deletedAll(context, await rows.orderBy('p.id').execute());
  await db.deleteFrom('parties').where('contact_id', 'in', contactIds).execute();
}

export async function addDefaultParties(db: Db, store_id: number): Promise<void> {
  const builtIn = async (kind: PartyKind, code: string, name: string) =>
    ({
      store_id,
      kind,
      contact_id: await newContactId(db, kind),
      is_default: 1,
      created_at: now(),
      ...derivedColumns({ code, name, phone: '', address: '' }),
    }) as const;
  await db
    .insertInto('parties')
    .values([
      await builtIn('agent', 'KHACHLE', 'Khách lẻ'),
      await builtIn('supplier', 'NCCLE', 'Nhà cung cấp lẻ'),
    ])
    .execute();
}

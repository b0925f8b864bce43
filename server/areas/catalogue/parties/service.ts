import type { Updateable } from 'kysely';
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
import { unscoped } from '../../../http/row-scope';
import { lockStore, lockStoreOf, lockStoresOf } from '../../../http/scope';
import { refuseStale } from '../../../http/versions';
import { conflict, invalid, problem, refuseAny } from '../../../messages/refusals';
import { parties, type Party } from './queries';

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
  /** Checks the kind's own fields, and gives any that the server decides. */
  settle(context: Context, place: PartyPlace, input: PartyInput): Promise<PartyInput>;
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
  const { kind } = rules;
  demandSave(actor, rules.area, id);
  const store =
    id === undefined ? await lockStore(context, store_id) : await lockStoreOf(context, 'parties', id);
  const current = id === undefined ? undefined : await parties[kind].load(context, id);
  if (current) refuseStale(current, version);
  const place = { db, kind, storeId: store.id, current };

  const input = { ...sent, ...(await rules.settle(context, place, sent)) };
  const merged = { name: '', phone: '', address: '', ...current, ...input };
  // The built-in parties stand for nobody in particular, and an imported one may have come without them.
  if (!current?.is_default)
    refuseAny(
      (['phone', 'address'] as const)
        .filter((field) => !merged[field] && current?.[field] !== '')
        .map((field) => problem(field, 'required')),
    );
  if (sentCode && (await isCodeTaken(place, sentCode))) throw invalid(rules.codeField, 'already_taken');
  const coded = sentCode
    ? ({ code: sentCode, code_follows_name: 0 } as const)
    : await rules.automaticCode(place, merged.name);
  const columns = { ...input, ...coded, ...derivedColumns({ ...merged, ...coded }) };

  if (current) {
    await db.updateTable('parties').set(columns).where('id', '=', current.id).execute();
    return parties[kind].changed(context, current);
  }
  const created = await db
    .insertInto('parties')
    .values({
      ...columns,
      kind,
      store_id: store.id,
      contact_id: await newContactId(db, kind),
      created_at: now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return parties[kind].created(context, created.id);
}

export async function hasDocuments(db: Db, partyId: number): Promise<boolean> {
  return (
    (await db
      .selectFrom('documents')
      .select('id')
      .where('party_id', '=', partyId)
      .limit(1)
      .executeTakeFirst()) !== undefined
  );
}

/** All or none. */
export async function deleteParties(context: Context, kind: PartyKind, ids: number[]): Promise<void> {
  await lockStoresOf(context, 'parties', ids);
  for (const id of distinct(ids)) {
    const party = await parties[kind].load(context, id);
    if (party.is_default) throw conflict('built_in_record', { name: party.name });
    if (await hasDocuments(context.db, id)) throw conflict('used_by_documents', { name: party.name });
    await parties[kind].deleted(context, party);
  }
  await context.db.deleteFrom('parties').where('id', 'in', ids).execute();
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

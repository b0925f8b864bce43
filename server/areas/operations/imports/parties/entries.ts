import { groupBy } from '../../../../../domain/collections';
import { ROLE } from '../../../../../domain/permissions';
import { uniqueKey } from '../../../../../domain/text';
import type { PartyKind } from '../../../../db/tables/catalogue';
import type { Row } from '../../../../db/types';
import { settleMatches, type Sought } from '../matching/questions';
import { wordKey } from '../../../../intake/fields';
import { note, type Notes, sharedNote } from '../../../../intake/notes';
import { inBatches, inPages } from '../../../../intake/pace';
import { type Job, listsOfBusiness, type Question, repeatChecker } from '../plan';
import type { PartyRow } from './format';

type Known = Pick<
  Row<'parties'>,
  'id' | 'code' | 'name' | 'phone' | 'tax' | 'address' | 'is_default' | 'price_list_id'
>;

/** An agent or supplier of the file, on its way to being saved. */
export interface Entry {
  row: PartyRow;
  code?: string;
  name: string;
  /** Those of the rows below, which have no name of their own. */
  contacts: string[];
  current?: Known;
  description?: string;
  sales_id?: number;
  price_list_id?: number;
  openingDebt?: number;
}

export const FIELDS = {
  agent: { code: 'agency_code', name: 'agency_name' },
  supplier: { code: 'supplier_code', name: 'supplier_name' },
} as const;

/** The same for 0905 550 102, +84905550102 and 905550102. */
function phoneKey(phone = ''): string {
  return phone.replace(/\D/g, '').replace(/^(84(?=\d{9})|0)/, '');
}

function personKey(name: string, phone?: string): string {
  return `${uniqueKey(name)}\n${phoneKey(phone)}`;
}

function traitsOf({ phone, tax, address }: { phone?: string; tax?: string | null; address?: string }) {
  return { detail: [phone, address].filter(Boolean).join(', '), marks: [phoneKey(phone), tax] };
}

function entriesOf(kind: PartyKind, rows: readonly PartyRow[], notes: Notes): Entry[] {
  const fields = FIELDS[kind];
  const entries: Entry[] = [];
  const contactRows = [];
  // Only Sapo lists further contacts, and only Sapo has these columns.
  const listsContacts = rows.some((row) => row.contact_name ?? row.contact_details);
  for (const row of rows) {
    const [code, name, above] = [row[fields.code], row[fields.name], entries.at(-1)];
    const contact = [row.contact_name, row.contact_details, row.phone, row.email, row.address, row.location];
    if (!name && listsContacts && above && !row.debt && (code ?? above.code) === above.code) {
      above.contacts.push(contact.filter(Boolean).join(', '));
      contactRows.push(row.row);
      continue;
    }
    if (!name) notes.problems.push(note(row.row, 'required', fields.name));
    entries.push({ row, code, name: name ?? '', contacts: [] });
  }
  notes.warnings.push(...sharedNote(contactRows, 'rows_are_contacts'));
  return entries;
}

async function loadKnown({ context, store }: Job, kind: PartyKind): Promise<Known[]> {
  const known: Known[] = [];
  await inPages(
    (afterId, size) =>
      context.db
        .selectFrom('parties')
        .select(['id', 'code', 'name', 'phone', 'tax', 'address', 'is_default', 'price_list_id'])
        .where((eb) => eb.and({ store_id: store.id, kind }))
        .where('id', '>', afterId)
        .orderBy('id')
        .limit(size)
        .execute(),
    (page) => void known.push(...page),
  );
  return known;
}

/** Each row's record, matched by code, or without one by name and phone, or else by asking. Also gives every code in use. */
export async function matchEntries(
  job: Job,
  kind: PartyKind,
  rows: readonly PartyRow[],
  notes: Notes,
): Promise<{ entries: Entry[]; codes: Set<string>; questions: Question[] }> {
  const entries = entriesOf(kind, rows, notes);
  const known = await loadKnown(job, kind);
  const byCode = groupBy(known, ({ code }) => uniqueKey(code));
  const inFile = new Set(entries.flatMap(({ code }) => (code ? uniqueKey(code) : [])));
  const byPerson = groupBy(
    known.filter(({ code }) => !inFile.has(uniqueKey(code))),
    ({ name, phone }) => personKey(name, phone),
  );
  const isFirst = repeatChecker(notes);

  function exactMatches({ row: { row, phone }, code, name }: Entry): Known[] | undefined {
    const [field, key] = code
      ? [FIELDS[kind].code, uniqueKey(code)]
      : [FIELDS[kind].name, personKey(name, phone)];
    if (!(code ?? name) || !isFirst(row, field, key)) return undefined;
    return (code ? byCode : byPerson).get(key) ?? [];
  }
  const sought: Sought<Known>[] = [];
  await inBatches(entries, (batch) => {
    for (const entry of batch) {
      const { row, code, name } = entry;
      const exact = exactMatches(entry);
      if (exact) sought.push({ row: row.row, code, name, ...traitsOf(row), exact });
    }
  });
  const { found, questions } = await settleMatches<Known>(
    job,
    { subject: kind, sought, stored: known, traitsOf },
    notes,
  );
  for (const entry of entries) entry.current = found.get(entry.row.row);
  return { entries, questions, codes: new Set([...inFile, ...byCode.keys()]) };
}

/** Sapo names a sales person by phone, and our export by name. */
export async function assignSalesStaff(
  { context, store }: Job,
  entries: readonly Entry[],
  notes: Notes,
): Promise<void> {
  const staff = await context.db
    .selectFrom('accounts as a')
    .innerJoin('account_stores as m', 'm.account_id', 'a.id')
    .select(['a.id', 'a.name', 'a.phone'])
    .where((eb) => eb.and({ 'a.role_id': ROLE.salesStaff, 'm.store_id': store.id }))
    .execute();
  const byName = groupBy(staff, ({ name }) => uniqueKey(name));
  const byPhone = groupBy(staff, ({ phone }) => phoneKey(phone) || null);
  const unmatched = [];
  for (const entry of entries) {
    const { row, sales_id: written } = entry.row;
    if (!written) continue;
    const [person, other] = byName.get(uniqueKey(written)) ?? byPhone.get(phoneKey(written)) ?? [];
    if (person && !other) entry.sales_id = person.id;
    else unmatched.push(row);
  }
  notes.warnings.push(...sharedNote(unmatched, 'rows_unmatched', 'sales_id'));
}

/** Sapo's policy for everyone else, which is the catalogue's price here. */
const RETAIL = /^(gia)?banle$/;

/** By name, or by Sapo's code, which is `BANBUON` for "Giá bán buôn". */
export async function assignPriceLists(job: Job, entries: readonly Entry[], notes: Notes): Promise<void> {
  const lists = await listsOfBusiness(job);
  const byName = groupBy(lists, ({ name }) => uniqueKey(name));
  const byCode = groupBy(lists, ({ name }) => wordKey(name).replace(/^gia/, ''));
  const unmatched = [];
  for (const entry of entries) {
    const { row, price_list_id: written } = entry.row;
    if (!written) continue;
    const [list, other] =
      byName.get(uniqueKey(written)) ?? byCode.get(wordKey(written).replace(/^gia/, '')) ?? [];
    if (list && !other) entry.price_list_id = list.id;
    else if (!RETAIL.test(wordKey(written))) unmatched.push(row);
  }
  notes.warnings.push(...sharedNote(unmatched, 'rows_unmatched', 'price_list_id'));
}

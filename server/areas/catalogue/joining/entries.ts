import { localPhone } from '../../../../domain/phone';
import { formatMilli, ONE, type Unit } from '../../../../domain/quantity';
import { foldText, uniqueKey } from '../../../../domain/text';
import { lookUp } from '../../../db/expressions';
import type { PartyKind } from '../../../db/tables/catalogue';
import type { Db, Row } from '../../../db/types';
import { entriesOf } from '../../../http/list-twins';
import type { NamedList } from '../../../http/named-list';
import { inChunks } from '../../../http/siblings';
import { barcodesOf, type ItemRow, itemsOf, loadItemRows } from '../products';
import type { Entry, Fact } from './pairing';
import type { Reason } from './schema';

// Each kind of record, as the pairing sees it.

export const uniqueMark = (text: string): string => `unique ${uniqueKey(text)}`;

function marksOf(texts: Partial<Record<Reason, string | null>>): Entry['marks'] {
  return (Object.entries(texts) as [Reason, string | null][]).flatMap(([reason, text]) =>
    text ? { reason, key: reason === 'code' ? uniqueMark(text) : `${reason} ${text}` } : [],
  );
}

/** What one record leaves empty, it takes from the other, and so is no difference. */
function stated(facts: (Omit<Fact, 'value'> & { value: Fact['value'] | null })[]): Fact[] {
  return facts.filter((fact): fact is Fact => fact.value !== null && fact.value !== '');
}

export async function loadCatalogue(db: Db, storeId: number): Promise<Map<number, ItemRow>> {
  const catalogue = new Map<number, ItemRow>();
  await inChunks(await itemsOf(db, storeId), async (ids) => {
    const rows = await loadItemRows(db, storeId, ids);
    for (const id of ids) catalogue.set(id, rows.get(id) as ItemRow);
  });
  return catalogue;
}

interface ProductTerms {
  catalogue: ReadonlyMap<number, ItemRow>;
  /** False where one side has only households, whose rates mean nothing. */
  comparesVat: boolean;
  /** The items that are already known to become others. */
  items: ReadonlyMap<number, number>;
}

const withSize = ({ name, factor }: Unit): string =>
  factor === ONE ? name : `${name} × ${formatMilli(factor)}`;

/** How much the code and each barcode stand for. If that changed, labels on the shelf would sell a wrong quantity. */
function scanFacts({ row, unit, alt_units }: ItemRow): Fact[] {
  const base = { name: unit, factor: ONE, barcode: row.barcode };
  const coded = alt_units.find(({ unit_id }) => unit_id === row.code_unit_id) ?? base;
  const scans = (scanned: Unit, barcode?: string): Fact => ({
    field: 'code_unit',
    of: barcode,
    value: barcode ? `${barcode}: ${withSize(scanned)}` : withSize(scanned),
    key: String(scanned.factor),
    isGrave: true,
  });
  return [
    scans(coded),
    ...[base, ...alt_units].flatMap((one) => (one.barcode ? scans(one, one.barcode) : [])),
  ];
}

export function productEntry(product: ItemRow, { catalogue, comparesVat, items }: ProductTerms): Entry {
  const { row, unit, alt_units, components } = product;
  const [fit, name] = [`${row.kind} ${uniqueKey(unit)}`, foldText(row.name)];
  const parts = components.map(({ item_id, quantity }) => ({
    key: `${items.get(item_id) ?? item_id} ${quantity}`,
    text: `${catalogue.get(item_id)?.row.name} × ${formatMilli(quantity)}`,
  }));
  return {
    id: row.id,
    shared_id: row.item_id,
    code: row.code,
    name: row.name,
    about: unit,
    fit,
    identity: JSON.stringify([row.code_key, fit, name]),
    marks: [
      ...marksOf({ code: row.code, name }),
      ...barcodesOf({ ...row, alt_units }).map((text) => ({
        reason: 'barcode' as const,
        key: uniqueMark(text),
        text,
      })),
    ],
    facts: stated([
      { field: 'name', value: row.name, key: name },
      { field: 'vat', value: comparesVat ? row.vat : null },
      { field: 'barcode', value: row.barcode },
      ...scanFacts(product),
      {
        field: 'components',
        value: parts.map(({ text }) => text).join(', '),
        key: String(parts.map(({ key }) => key).toSorted()),
        isGrave: true,
      },
      ...alt_units.flatMap(({ name: other, factor, barcode }) => [
        {
          field: 'alt_units',
          of: uniqueKey(other),
          value: `${other} × ${formatMilli(factor)}`,
          key: String(factor),
        },
        { field: 'barcode', of: `${uniqueKey(other)} ${factor}`, value: barcode },
      ]),
    ]),
  };
}

/** What two parties may state differently, besides their names and phones. */
const PARTY_FACTS = ['address', 'email', 'tax', 'credit_limit', 'payment_days'] as const;

type PartyRow = Row<'parties'> & { price_list_name: string | null };

export function loadParties(db: Db, kind: PartyKind, store_id: number): Promise<PartyRow[]> {
  return db
    .selectFrom('parties')
    .selectAll()
    .select(lookUp('price_lists', 'name', 'parties.price_list_id').as('price_list_name'))
    .where((eb) => eb.and({ store_id, kind }))
    .orderBy('id')
    .execute();
}

/** The built-in party matches only its like, whatever either is called. */
export function partyEntry(party: PartyRow): Entry {
  const { id, contact_id: shared_id, code, is_default } = party;
  const [name, phone] = [foldText(party.name), localPhone(party.phone)];
  const record = { id, shared_id, code, name: party.name, about: party.phone };
  if (is_default) return { ...record, fit: null, identity: 'built in', marks: marksOf({ code }), facts: [] };
  return {
    ...record,
    fit: party.kind,
    identity: phone ? JSON.stringify([name, phone]) : null,
    marks: marksOf({ code, name, phone, tax: party.tax }),
    facts: stated([
      { field: 'name', value: party.name, key: name },
      { field: 'phone', value: party.phone, key: phone },
      ...PARTY_FACTS.map((field) => ({ field, value: party[field], key: foldText(String(party[field])) })),
      { field: 'price_list_id', value: party.price_list_name, key: party.price_list_id ?? undefined },
    ]),
  };
}

/** Its further columns, such as a warranty's months. Namesakes in a list without any are simply one. */
export function valuedColumns({ columns = {} }: NamedList): string[] {
  return Object.keys(columns).filter((column) => column !== 'parent_id');
}

export async function listEntries(db: Db, list: NamedList, storeId: number): Promise<Entry[]> {
  return [...(await entriesOf(db, list.table, storeId))].map(([key, row]) => ({
    id: row.id,
    shared_id: row.id,
    code: row.name,
    name: row.name,
    about: '',
    fit: key,
    identity: key,
    marks: marksOf({ code: row.name }),
    facts: stated(
      valuedColumns(list).map((field) => ({ field, value: Reflect.get(row, field), isGrave: true })),
    ),
  }));
}

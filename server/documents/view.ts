import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { Day } from '../../domain/dates';
import { DOCUMENT_STATUSES, type DocumentKind } from '../../domain/documents';
import { lotLabel, type LotName, namesLot } from '../../domain/lots';
import { formatMoney } from '../../domain/money';
import { formatMilli } from '../../domain/quantity';
import type { Slots } from '../db/compiled-once';
import { allOf, ALWAYS, type Condition, lookUp, sumOf, within } from '../db/expressions';
import type { SelectedBy } from '../db/rows';
import { DOCUMENT_LINKS, type DocumentLink } from '../db/tables/documents';
import type { Db, Row } from '../db/types';
import { type Facts, pick } from '../http/audit';
import type { Actor, Context } from '../http/context';
import { DateFilters, type Filters, Keyword, rangeOf } from '../http/list';
import { inScope } from '../http/scope';
import { found } from '../messages/refusals';
import type { StoredLine } from './line-storage';
import { asApproved, asLocked, matchesAnyName, matchesParty } from './names';
import type { PartyRef } from './schema';

export { asApproved, asLocked, matchesAnyName, matchesParty };

type Kinds = readonly (DocumentKind | Slots<DocumentKind>)[];

/** Documents `d` with their parties `p`, in any store. Names are those that each was approved with. */
export function selectAnyDocuments(db: Db, kinds: Kinds) {
  return db
    .selectFrom('documents as d')
    .leftJoin('parties as p', 'p.id', 'd.party_id')
    .selectAll('d')
    .select([
      'p.kind as party_kind',
      asApproved('parties', 'name', 'p.id', 'p.name').as('party_name'),
      asApproved('parties', 'phone', 'p.id', 'p.phone').as('party_phone'),
      asApproved('parties', 'address', 'p.id', 'p.address').as('party_address'),
      'p.is_default as party_is_default',
    ])
    .select(asApproved<string>('accounts', 'name', 'd.created_by').as('created_by_name'))
    .where('d.kind', 'in', kinds);
}

export function selectDocuments({ db, actor }: Context, kinds: Kinds, storeId?: number) {
  return selectAnyDocuments(db, kinds).where(inScope(actor, 'd.store_id', storeId));
}

export type StoredDocument = SelectedBy<typeof selectDocuments>;

/** The code of the document that `d` names in this link. */
export function codeOf(link: DocumentLink): RawBuilder<string | null> {
  return lookUp('documents', 'code', `d.${link}`);
}

/** Whichever document `d` names, for a list of every kind. */
export const LINKED_ID = sql<
  number | null
>`coalesce(${sql.join(DOCUMENT_LINKS.map((link) => sql.ref(`d.${link}`)))})`;

function partyOf(row: StoredDocument): z.input<typeof PartyRef> | null {
  if (row.party_id === null) return null;
  return {
    id: row.party_id,
    name: row.party_name ?? '',
    phone: row.party_phone ?? '',
    address: row.party_address ?? '',
    is_default: row.party_is_default ?? 0,
  };
}

/** For a kind of document that always has one. */
export function requiredParty(row: StoredDocument): z.input<typeof PartyRef> {
  return found(partyOf(row) ?? undefined);
}

/** The party under the API's two pairs of names, of which one is null. */
export function partiesOf(row: StoredDocument) {
  const agency = row.party_kind === 'agent' ? partyOf(row) : null;
  const supplier = row.party_kind === 'supplier' ? partyOf(row) : null;
  return { agency, agency_id: agency?.id ?? null, supplier, supplier_id: supplier?.id ?? null };
}

export const DOCUMENT_FILTERS = {
  keyword: Keyword,
  name: Keyword,
  status: z.enum(DOCUMENT_STATUSES).optional(),
  ...DateFilters,
};

export function matchesDocument(filters: Filters<typeof DOCUMENT_FILTERS>): Condition {
  return allOf([
    matchesAnyName(filters.keyword ?? filters.name),
    // A literal, so that the index of drafts can serve.
    filters.status ? sql<SqlBool>`d.status = ${sql.lit(filters.status)}` : ALWAYS,
    within('d.listed_on', rangeOf(filters)),
  ]);
}

/** A select of a kind's drafts or cancelled documents in a range, from an index that holds just those. */
export function idsWithStatus(
  actor: Actor,
  filters: DateFilters & { store_id?: number },
  kind: DocumentKind,
  status: 'draft' | 'cancelled',
): RawBuilder<number> {
  // As expressions, the kind and the date lead to no other index.
  const having =
    status === 'draft'
      ? sql`kind = ${kind} and status = 'draft'`
      : sql`kind || '' = ${kind} and cancel_date >= ${rangeOf(filters).start ?? ''}`;
  return sql`select id from documents where ${inScope(actor, 'store_id', filters.store_id)} and ${having}
    and ${within(sql`listed_on || ''`, rangeOf(filters))}`;
}

export const PARTY_SORT = asApproved('parties', 'name_sort', 'p.id', 'p.name_sort');
export const DOCUMENT_SORTING = {
  id: 'd.id',
  code: 'd.code',
  status: 'd.status',
  date: 'd.listed_on',
  note: 'd.note',
  created_at: 'd.created_at',
  approved_at: 'd.approved_at',
  created_by_name: asApproved('accounts', 'name_sort', 'd.created_by'),
};
export const AMOUNT_SORTING = { sub_total: 'd.sub_total', total_vat: 'd.total_vat', total: 'd.total' };

export function linesWhere(condition: Condition): RawBuilder<number> {
  return sql`(select count(*) from document_lines where document_id = d.id and ${condition})`;
}

export const LINE_COUNT = linesWhere(ALWAYS);
/** What is still owed on a document. */
export const REMAINING = sql<number>`coalesce((select owed from debits where document_id = d.id), 0)`;

export const STANDS: Condition = sql<SqlBool>`d.status <> 'cancelled'`;
/** A list's totals leave cancelled documents out. */
export const AMOUNT_SUMS = {
  sub_total: sumOf('d.sub_total', STANDS),
  total_vat: sumOf('d.total_vat', STANDS),
  total: sumOf('d.total', STANDS),
};

export function stateFacts(
  document: Pick<
    Row<'documents'>,
    'status' | 'date' | 'due_date' | 'discount_amount' | 'total' | 'cancel_date' | 'cancel_reason'
  >,
): Facts {
  return {
    ...pick(document, ['status', 'date', 'due_date', 'cancel_date', 'cancel_reason']),
    total: document.total || null,
    discount_amount: document.discount_amount || null,
  };
}

export function lineFacts(
  lines: readonly Pick<StoredLine, 'name' | 'quantity' | 'unit' | 'unit_price' | 'vat' | keyof LotName>[],
): string[] {
  return lines.map(({ name, quantity, unit, unit_price, vat, ...lot }) =>
    [
      `${name}: ${formatMilli(quantity)} ${unit}`,
      unit_price > 0 && `× ${formatMoney(unit_price)}`,
      vat > 0 && `(VAT ${vat}%)`,
      namesLot(lot) && `· ${lotLabel(lot)}`,
    ]
      .filter(Boolean)
      .join(' '),
  );
}

export function documentFacts(document: StoredDocument, lines?: readonly StoredLine[]): Facts {
  return {
    ...stateFacts(document),
    note: document.note,
    party: document.party_name,
    ...(lines && { lines: lineFacts(lines) }),
  };
}

/** A document `d` had not been cancelled by the end of a day, or without one, by now. */
export function standsOn(day: Day | RawBuilder<Day> | undefined): Condition {
  return day === undefined
    ? sql<SqlBool>`d.cancel_date is null`
    : sql<SqlBool>`(d.cancel_date is null or d.cancel_date > ${day})`;
}

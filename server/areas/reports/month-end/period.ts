import { sql, type SqlBool } from 'kysely';
import type { DocumentKind } from '../../../../domain/documents';
import { allOf, type Condition } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { type DateFilters, rangeOf } from '../../../http/list';
import { out } from '../../../http/replies';
import { inScope } from '../../../http/scope';
import { ENTRY_OUTPUT, postedDocuments } from '../../../documents';

export type Period = DateFilters & { store_id?: number };

export const POSTING_FIELDS = { ...ENTRY_OUTPUT, store_id: out.id };

/** The postings of documents `d` in the period, with their parties `p`. */
export function postedIn({ db, actor }: Context, period: Period, kinds: DocumentKind[], only: Condition) {
  const ofKind = sql<SqlBool>`d.kind in (${sql.join(kinds)})`;
  const which = allOf([inScope(actor, 'd.store_id', period.store_id), ofKind, only]);
  return postedDocuments(db, which, rangeOf(period)).innerJoin('parties as p', 'p.id', 'd.party_id');
}

export const POSTING_COLUMNS = [
  'd.store_id',
  'posted.date',
  'posted.document_id',
  'posted.is_reversal',
  'd.kind as document_kind',
  'd.code',
  'p.name as party_name',
] as const;

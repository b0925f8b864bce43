import { type RawBuilder, sql } from 'kysely';
import { type DocumentKind, KINDS } from '../../../../domain/documents';
import { foldText } from '../../../../domain/text';
import type { Condition } from '../../../db/expressions';

export interface TypedNumber {
  /** The letters of a code or an invoice's series, in capitals. Empty for a bare number. */
  prefix: string;
  number: number;
}

const NUMBER = /^(.*[a-z])?0*(\d{1,9})[.,;:]?$/;

/** `dh 123`, `#DH-000123,` and `123` all hold the number 123. */
export function numberIn(typed: string): TypedNumber | undefined {
  const [, prefix = '', digits] = NUMBER.exec(foldText(typed).replace(/[ #/-]/g, '')) ?? [];
  return digits === undefined ? undefined : { prefix: prefix.toUpperCase(), number: Number(digits) };
}

const HIGHEST_STEP = 2 ** 32;

/**
 * For each store and kind, the id of the last document whose number is at most this one. Numbers rise with ids, so
 * it is found by halving along `documents_newest`, and no sale has to write an index of codes.
 */
export function idsUpToNumber(
  number: number,
  kinds: readonly DocumentKind[],
  inStores: Condition,
): RawBuilder<number> {
  const prefixes = kinds.map((kind) => sql.lit(KINDS[kind].prefix));
  const kindOfPrefix = kinds.map((kind, index) => sql`when ${prefixes[index]} then ${sql.lit(kind)}`);
  // No store has the id 0. With a plain `=`, PostgreSQL may walk the primary key in search of a rare kind.
  const nextIsNotPast = sql`(select cast(substr(x.code, 3) as bigint) <= ${number} from documents as x
    where x.store_id in (span.store_id, 0) and x.kind = span.kind and x.id >= span.id + span.step
    order by x.store_id, x.id limit 1)`;
  return sql`select id from (with recursive span (store_id, kind, id, step) as (
      select store_id, case prefix ${sql.join(kindOfPrefix, sql` `)} end, cast(0 as bigint), ${sql.lit(HIGHEST_STEP)}
      from counters where ${inStores} and prefix in (${sql.join(prefixes)}) and last_number >= ${number}
      union all
      select store_id, kind, id + case when ${nextIsNotPast} then step else 0 end, step / 2 from span where step > 0)
    select id from span where step = 0) as numbered`;
}

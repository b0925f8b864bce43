import type { Day } from '../../../../domain/dates';
import type { Permission } from '../../../../domain/permissions';
import type { Context, Meter } from '../../../http/context';
import type { NamedList } from '../../../http/named-list';
import type { StoreRules } from '../../../http/scope';
import type { Label } from '../../../../locales';
import { note, type Notes } from '../../../intake/notes';
import type { LeftOut, Totals } from './totals';
import type { Journal } from './undoing/journal';

export interface Job {
  context: Context;
  store: StoreRules;
  /** Of the opening entries. */
  date: Day;
  /** For new products that the file gives no rate. */
  vat: number;
  /** The caller's answers by row: a record's id, or null for a new one. */
  matches: Record<number, number | null>;
  meter: Meter;
}

export interface WritingJob extends Job {
  journal: Journal;
}

/** A row that may be a stored record. */
export interface Question {
  row: number;
  name: string;
  detail: string;
  candidates: { id: number; code: string; name: string; detail: string }[];
}

/** What a file would do to a store. Making one writes nothing. */
export interface Plan extends Notes {
  created: number;
  updated: number;
  totals: Totals;
  left_out: LeftOut[];
  near_matches: Question[];
  opening: Totals & { count: number };
  price_lists?: { name: string; is_new: boolean; row_count: number }[];
  /** What the caller needs besides the right to create or change these records, and for which column. */
  needs: [Permission, Label][];
  /** Keeps sales off the records whose plan a sale would upset. Gives how many were free until now. */
  reserve(context: Context): Promise<number>;
  /** In the transaction that holds the store's lock. */
  write(job: WritingJob): Promise<void>;
}

/** Says whether a row is the first with its key, and notes a problem if it is not. */
export function repeatChecker({ problems }: Notes): (row: number, field: Label, key: string) => boolean {
  const firstRows = new Map<string, number>();
  return (row, field, key) => {
    const first = firstRows.get(`${field} ${key}`);
    if (first === undefined) firstRows.set(`${field} ${key}`, row);
    else problems.push(note(row, 'row_repeats', field, { first }));
    return first === undefined;
  };
}

export type IdOfName = (
  list: NamedList,
  name: string,
  more?: { parent_id?: number; months?: number },
) => Promise<number>;

/** `ensure`, asking the database once for each name. */
export function listIds({ context, store, journal }: WritingJob): IdOfName {
  const ids = new Map<string, number>();
  return async (list, name, more) => {
    const key = `${list.table} ${more?.parent_id} ${name}`;
    const id =
      ids.get(key) ?? (await journal.ensured(list, () => list.ensure(context, store.id, name, more)));
    ids.set(key, id);
    return id;
  };
}

export function listsOfBusiness({ context, store }: Job): Promise<{ id: number; name: string }[]> {
  return context.db
    .selectFrom('price_lists')
    .select(['id', 'name'])
    .where('business_id', '=', store.business_id)
    .orderBy('id')
    .execute();
}

/** The values that a row gives: an empty cell leaves what is stored. */
export function given<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>;
}

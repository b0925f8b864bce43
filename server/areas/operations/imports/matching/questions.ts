import { byId, distinct } from '../../../../../domain/collections';
import type { Subject } from '../subjects';
import { note, type Notes } from '../../../../intake/notes';
import { inBatches } from '../../../../intake/pace';
import type { Job, Question } from '../plan';
import { type MadeRecord, madeRecords } from '../undoing/journal';
import { lookalikes, type Traits } from './likeness';
import { inPlaceOf } from './places';

interface Stored {
  id: number;
  code: string;
  name: string;
  /** A built-in party stands for nobody in particular, so no row is merely like it. */
  is_default?: number;
}

/** A row, with the records that it matches exactly. */
export interface Sought<Known> extends Traits {
  row: number;
  code?: string;
  /** What tells namesakes apart for the user. */
  detail: string;
  exact: Known[];
}

export interface Matches<Known> {
  /** By row. */
  found: Map<number, Known>;
  /** Answered or not. */
  questions: Question[];
}

interface Search<Known> {
  subject: Subject;
  sought: readonly Sought<Known>[];
  /** As they were before this import, so that a file's own rows are never taken for each other. */
  stored: readonly Known[];
  traitsOf(known: Known): Pick<Sought<Known>, 'detail' | 'marks'>;
}

const MOST_CANDIDATES = 5;

/**
 * Gives a function for the records that a row may be. A row with a new code is new, unless it is a record
 * that came from a file without codes, which has since been given them.
 */
async function candidateFinder<Known extends Stored>(
  { sought, stored, traitsOf }: Search<Known>,
  made: readonly MadeRecord[],
): Promise<(row: Sought<Known>) => Known[]> {
  const madeById = byId(made);
  const hasUncodedRows = sought.some(({ code }) => !code);
  const [all, uncoded] = [lookalikes<Known>(), lookalikes<Known>()];
  await inBatches(stored, (batch) => {
    for (const known of batch) {
      const traits = { name: known.name, ...traitsOf(known) };
      if (hasUncodedRows) all.add(known, traits);
      if (madeById.get(known.id)?.code === known.code) uncoded.add(known, traits);
    }
  });
  return (row) => (row.code ? uncoded.sameAs(row) : all.nearTo(row));
}

/** Takes each exact match, and each answer of the caller's. A near match without an answer is a problem. */
export async function settleMatches<Known extends Stored>(
  job: Job,
  search: Search<Known>,
  { problems }: Notes,
): Promise<Matches<Known>> {
  const matches: Matches<Known> = { found: new Map(), questions: [] };
  const free = byId(search.stored);
  const open = search.sought.filter(({ row, exact: [known, other] }) => {
    if (!known || other || !free.delete(known.id)) return true;
    matches.found.set(row, known);
    return false;
  });
  if (open.length === 0) return matches;

  for (const { id, is_default } of search.stored) if (is_default) free.delete(id);
  const unclaimed = new Map(free);
  const made = await madeRecords(job.context.db, job.store.id, search.subject);
  const alike = await candidateFinder({ ...search, sought: open, stored: [...free.values()] }, made);
  const places = inPlaceOf(
    search.sought.map(({ row }) => row),
    matches.found,
    made,
  );
  function candidatesOf(sought: Sought<Known>): Known[] {
    const displaced = sought.code ? undefined : unclaimed.get(places.get(sought.row) ?? 0);
    const exact = sought.exact.filter(({ id }) => unclaimed.has(id));
    return distinct([...exact, ...alike(sought), ...(displaced ? [displaced] : [])]);
  }
  const shown = (known: Known) => {
    const { id, code, name } = known;
    return { id, code, name, detail: search.traitsOf(known).detail };
  };

  function settle(sought: Sought<Known>): void {
    const { row, name, detail } = sought;
    const near = candidatesOf(sought);
    const answer = job.matches[row];
    const chosen = free.get(answer ?? 0);
    // An answer that outlived its question, as when a column is mapped anew, stays in view.
    const candidates = distinct([...near.slice(0, MOST_CANDIDATES), ...(chosen ? [chosen] : [])]).map(shown);
    if (candidates.length > 0) matches.questions.push({ row, name, detail, candidates });

    if (chosen) {
      matches.found.set(row, chosen);
      free.delete(chosen.id);
    } else if (typeof answer === 'number') {
      problems.push(note(row, 'row_match_taken'));
    } else if (answer === undefined && near.length > 0) {
      const records = candidates.map((known) => `“${known.name}” (${known.code})`).join(', ');
      problems.push(note(row, 'row_near_match', undefined, { records }));
    }
  }
  await inBatches(open, (batch) => batch.forEach(settle));
  return matches;
}

import { byId, distinct, groupBy } from '../../../../domain/collections';
import { mapInChunks } from '../../../http/siblings';
import type { Candidate, Reason } from './schema';

// Which records of two businesses are one. It knows no kind of record, and reads nothing.

/** Something that two records may state differently. A grave difference keeps them apart until the user says. */
export interface Fact {
  field: string;
  /** Tells apart several facts of one field, such as each unit's barcode. */
  of?: string;
  value: string | number;
  /** What is compared, if not the value. A number is the id of the record that the value names. */
  key?: string | number;
  isGrave?: boolean;
}

export interface Entry {
  id: number;
  /** Its item or contact. */
  shared_id: number;
  code: string;
  name: string;
  about: string;
  /** Only records that agree in this can become one. Null never can. */
  fit: string | null;
  /** Records that agree in this match by themselves. */
  identity: string | null;
  /** Sharing a key with another record is a clash. Codes and barcodes have keys in common, as a scan finds both. */
  marks: { reason: Reason; key: string; text?: string }[];
  facts: Fact[];
}

export interface Pairing {
  entry: Entry;
  /** Empty when there is nothing to settle. */
  candidates: Candidate[];
  /** The kept record that it matches by itself. */
  twin?: Entry;
  /** Its marks that only one record can have, and a kept one has. */
  taken: Entry['marks'];
}

const MAX_NAMESAKES = 3;

const isUnique = (reason: Reason): boolean => reason === 'code' || reason === 'barcode';

export function differing(entry: Entry, other: Entry): [Fact, Fact][] {
  return entry.facts.flatMap((own): [Fact, Fact][] => {
    const theirs = other.facts.find(({ field, of }) => field === own.field && of === own.of);
    return theirs && (theirs.key ?? theirs.value) !== (own.key ?? own.value) ? [[own, theirs]] : [];
  });
}

function candidateOf(entry: Entry, other: Entry, can_merge: boolean): Candidate {
  const { id, code, name, about } = other;
  const shared = entry.marks.filter(({ key }) => other.marks.some((mark) => mark.key === key));
  const differences = can_merge ? differing(entry, other) : [];
  return {
    id,
    code,
    name,
    about,
    can_merge,
    reasons: distinct(shared.map(({ reason }) => reason)),
    differences: differences.map(([own, theirs]) => ({
      field: own.field,
      joining: own.value,
      kept: theirs.value,
    })),
  };
}

export function canMerge(entry: Entry, other: Entry): boolean {
  return entry.fit !== null && entry.fit === other.fit;
}

/** By joining record. Of several that are alike, each takes the next that is free, its own code's first. */
async function twinsOf(joining: readonly Entry[], kept: readonly Entry[]): Promise<Map<Entry, Entry>> {
  const free = groupBy(kept, (entry) => entry.identity);
  const twins = new Map<Entry, Entry>();
  for (const needsCode of [true, false])
    await mapInChunks(joining, (entry) => {
      const alike = entry.identity === null || twins.has(entry) ? [] : (free.get(entry.identity) ?? []);
      const twin = alike.find((other) => !needsCode || other.code === entry.code);
      if (!twin || differing(entry, twin).some(([fact]) => fact.isGrave)) return;
      twins.set(entry, twin);
      alike.splice(alike.indexOf(twin), 1);
    });
  return twins;
}

export async function pairUp(joining: readonly Entry[], kept: readonly Entry[]): Promise<Pairing[]> {
  const keptById = byId(kept);
  const holders = groupBy(
    kept.flatMap(({ id, marks }) => marks.map(({ key }) => ({ key, id }))),
    (mark) => mark.key,
  );
  const holdersOf = (marks: Entry['marks']): Entry[] =>
    distinct(
      marks.flatMap(({ key }) => holders.get(key)?.slice(0, MAX_NAMESAKES) ?? []).map(({ id }) => id),
    ).flatMap((id) => keptById.get(id) ?? []);
  const twins = await twinsOf(joining, kept);

  const found = await mapInChunks(joining, (entry) => {
    const twin = twins.get(entry);
    const taken = entry.marks.filter(({ reason, key }) => isUnique(reason) && holders.has(key));
    const rivals = holdersOf(taken).filter((other) => other !== twin);
    const isPlain = twin !== undefined && rivals.length === 0 && differing(entry, twin).length === 0;
    return { entry, twin, taken, rivals, isPlain };
  });
  const spokenFor = new Set(found.flatMap(({ twin, isPlain }) => (isPlain ? twin : [])));

  return mapInChunks(found, ({ entry, twin, taken, rivals, isPlain }) => {
    const isOpen = (other: Entry): boolean => canMerge(entry, other) && !spokenFor.has(other);
    const others = isPlain ? [] : [...(twin ? [twin] : holdersOf(entry.marks).filter(isOpen)), ...rivals];
    const candidates = distinct(others).map((other) => candidateOf(entry, other, isOpen(other)));
    return {
      entry,
      twin,
      taken,
      candidates: candidates.toSorted((a, b) => b.reasons.length - a.reasons.length),
    };
  });
}

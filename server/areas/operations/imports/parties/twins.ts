import { uniqueKey } from '../../../../../domain/text';
import type { PartyKind } from '../../../../db/tables/catalogue';
import { sharedNote } from '../../../../intake/notes';
import type { Job, Plan } from '../plan';
import { type Entry, FIELDS, matchEntries } from './entries';
import type { PartyRow } from './format';
import { writeParties } from './write';

// MISA has one record for a customer who is also a supplier. Here that is one in each list.

const TWINS = {
  agent: { kind: 'supplier', flag: 'also_supplier', permission: 'supplier-create' },
  supplier: { kind: 'agent', flag: 'also_agent', permission: 'customer-create' },
} as const;

/** Who the party is. Its debt and terms belong to the file's own list. */
function twinRow(kind: PartyKind, { row: cells, code, name }: Entry): PartyRow {
  const { row, phone, address, location, email, tax, website, fax, status } = cells;
  const identity = { [FIELDS[kind].code]: code, [FIELDS[kind].name]: name };
  return { row, ...identity, phone, address, location, email, tax, website, fax, status };
}

/** Adds to the other list those that it lacks, and changes none that it has. */
export async function planTwins(
  ownKind: PartyKind,
  job: Job,
  own: readonly Entry[],
): Promise<Pick<Plan, 'warnings' | 'needs' | 'write'> | undefined> {
  const { kind, flag, permission } = TWINS[ownKind];
  const rows = own.filter(({ row }) => row[flag]).map((entry) => twinRow(kind, entry));
  if (rows.length === 0) return undefined;
  // What is wrong with these rows is already noted.
  const unheard = { problems: [], warnings: [] };
  const { entries, codes, questions } = await matchEntries({ ...job, matches: {} }, kind, rows, unheard);
  // A stored party that is corrected here is still in the other list as it was.
  const stored = new Set(own.filter(({ current }) => current).map(({ row }) => row.row));
  const listed = new Set(questions.map(({ row }) => row).filter((row) => stored.has(row)));
  const added = entries.filter(({ current, row }) => !current && !listed.has(row.row));
  const clashing = entries.filter(
    ({ current, name }) => current && uniqueKey(current.name) !== uniqueKey(name),
  );
  const numbers = (some: Entry[]): number[] => some.map(({ row }) => row.row);
  return {
    warnings: [
      ...sharedNote(numbers(added), 'rows_in_both_lists', flag),
      ...sharedNote(numbers(clashing), 'rows_code_in_other_list', flag),
    ],
    needs: added.length > 0 ? [[permission, flag]] : [],
    write: (locked) => writeParties(kind, locked, added, codes),
  };
}

import { upsertAll } from '../../../db/rows';
import type { Db, Row } from '../../../db/types';
import type { Author } from '../../../http/audit';
import { acrossStores, inChunks, siblingsOf } from '../../../http/siblings';
import { crossing, type Mismatch, mismatches, shareCounter, type Sharing } from '../master-lists';
import { loadParties, parties } from './queries';

export const SUPPLIER_PREFIX = 'NCC';

const PARTY_SHARING: Sharing<Row<'parties'>> = {
  own: { status: undefined, sales_id: null },
  lists: { group_id: 'supplier_groups' },
};

/** A party's row as another store should have it. Each store prices its own walk-in customers, also after a join. */
export async function partyCrossing(
  db: Db,
  from: number,
  to: number,
): Promise<(original: Row<'parties'>, present?: Row<'parties'>) => Copy['row']> {
  const { rowOf } = await crossing(db, PARTY_SHARING, from, to);
  return (original, present) => ({
    ...rowOf(original, present),
    ...(present?.is_default === 1 && { price_list_id: present.price_list_id }),
  });
}

interface Way {
  /** The store whose rows are right. */
  from: number;
  to: number;
  contactIds: readonly number[];
}

/** What a store should have of a contact, beside what it has. */
interface Copy {
  present?: Row<'parties'>;
  row: Omit<Row<'parties'>, 'id' | 'version'>;
}

const mismatchesOf = ({ present, row }: Copy): Mismatch[] =>
  mismatches('parties', present && { ...present }, row);

async function eachBatch(
  db: Db,
  { from, to, contactIds }: Way,
  work: (copies: Copy[]) => Promise<void> | void,
): Promise<void> {
  const rowOf = await partyCrossing(db, from, to);
  await inChunks(contactIds, async (chunk) => {
    const rows = await db
      .selectFrom('parties')
      .selectAll()
      .where('contact_id', 'in', chunk)
      .orderBy('id')
      .execute();
    const stored = new Map(rows.filter((row) => row.store_id === to).map((row) => [row.contact_id, row]));
    await work(
      rows
        .filter((row) => row.store_id === from)
        .map((original) => {
          const present = stored.get(original.contact_id);
          return { present, row: rowOf(original, present) };
        }),
    );
  });
}

/** The only writer of a party in a store other than the one where it was edited. */
export async function mirrorParties(author: Author, way: Way, { auditsNew = true } = {}): Promise<void> {
  const context = acrossStores(author);
  await eachBatch(author.db, way, async (all) => {
    for (const kind of ['agent', 'supplier'] as const) {
      const copies = all.filter((copy) => copy.row.kind === kind && mismatchesOf(copy).length > 0);
      const before = await loadParties(
        context,
        kind,
        copies.flatMap(({ present }) => present?.id ?? []),
      );
      const ids = await upsertAll(
        author.db,
        'parties',
        ['contact_id', 'store_id'],
        copies.map(({ row }) => row),
      );
      const saved = await loadParties(context, kind, auditsNew ? ids : [...before.keys()]);
      await parties[kind].savedAll(
        author,
        [...saved.values()].map((after) => ({ before: before.get(after.id), after })),
      );
    }
  });
}

/** What `mirrorParties` would change. */
export async function partyMismatches(db: Db, way: Way): Promise<Mismatch[]> {
  const differing: Mismatch[] = [];
  await eachBatch(db, way, (copies) => void differing.push(...copies.flatMap(mismatchesOf)));
  return differing;
}

export async function contactsOf(db: Db, storeId: number): Promise<number[]> {
  const rows = await db
    .selectFrom('parties')
    .select('contact_id')
    .where('store_id', '=', storeId)
    .orderBy('id')
    .execute();
  return rows.map(({ contact_id }) => contact_id);
}

/** Whatever saves parties in one store then calls this, which carries them to the business's other stores. */
export async function shareParties(
  author: Author,
  from: number,
  contactIds: readonly number[],
): Promise<void> {
  const storeIds = (await siblingsOf(author.db, from)).map(({ id }) => id);
  if (storeIds.length === 1) return;
  for (const to of storeIds.slice(1)) await mirrorParties(author, { from, to, contactIds });
  await shareCounter(author.db, SUPPLIER_PREFIX, storeIds);
}

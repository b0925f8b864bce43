import { sql, type SqlBool } from 'kysely';
import { sumBy } from '../../domain/arithmetic';
import { addDays, type Day, today } from '../../domain/dates';
import { ALWAYS, type Condition } from '../db/expressions';
import { installedAt, latestRestore } from '../db/installation';
import type { Database, Db, Row } from '../db/types';
import { Refusal } from '../messages/refusals';
import { message } from '../messages/translate';
import { unscoped } from './row-scope';
import { digest } from './tokens';

// The log holds each record's last change, so reading it from the start gives every record once. Only a store's
// own ids are in commit order, since writers lock one business. A cursor therefore has a position for each store.

const CURSOR_DAYS = 30;
/** Longer than a cursor lasts, so that none misses a deletion. */
const DELETION_DAYS = 45;
/** Passing over more rows than this would hold up a sale. */
const LONG_WAY = 20_000;

/** `<era>.<day>.<sight>`, and then `.<step>-<position>` for each store, where the step is from the last store's id. */
export const CURSOR_FORM = /^[\w-]{16}\.\d{4}-\d\d-\d\d\.[\da-z]{1,6}(\.[\da-z]{1,10}-[\da-z]{1,10})*$/;
/** Of a cursor's numbers, so that many stores fit in an address. */
const RADIX = 36;

/** Spelt as in its partial index. */
export const OF_CATALOGUE: Condition = sql<SqlBool>`c.type in ('store', 'product', 'agent', 'supplier')`;

export type Change = Omit<Row<'changes'>, 'noticed_on'>;

export interface ChangePage {
  /** Each with the cursor that goes on after it. */
  changes: (Change & { cursor: string })[];
  cursor: string;
  has_more: boolean;
}

interface Reading {
  storeIds: number[];
  after: string | undefined;
  size: number;
  /** The rows `c` of an index. No other row moves the cursor. */
  part?: Condition;
  /** Any condition on the row `c`. */
  wanted?: Condition;
  /** What decides which records this reader gets. With another, it must start again. */
  viewpoint: unknown;
  /** A bit for each sort of row that is `wanted`. A reader that gains one is told everything again. */
  sight?: number;
}

/** What a reader has yet to read of one store. */
interface Stretch {
  store_id: number;
  from: number;
  to: number;
}

/** A restore begins another. */
async function eraOf(db: Db, viewpoint: unknown): Promise<string> {
  return digest(JSON.stringify([await installedAt(db), await latestRestore(db), viewpoint])).slice(0, 16);
}

function placeOf({ after, sight = 0 }: Reading, era: string): { day: Day; positions: Map<number, number> } {
  const positions = new Map<number, number>();
  if (!after) return { day: today(), positions };
  const [ownEra, day = '', formerSight = '', ...stores] = after.split('.');
  if (!CURSOR_FORM.test(after) || ownEra !== era || day < addDays(today(), -CURSOR_DAYS))
    throw new Refusal(410, message('cursor_expired'));
  if (sight & ~parseInt(formerSight, RADIX)) return { day, positions };

  let storeId = 0;
  for (const store of stores) {
    const [step = 0, position = 0] = store.split('-').map((digits) => parseInt(digits, RADIX));
    storeId += step;
    positions.set(storeId, position);
  }
  return { day, positions };
}

/** One statement reads every end, and whatever is committed later lies beyond its store's. */
async function stretchesOf(
  db: Db,
  { storeIds, part = ALWAYS }: Reading,
  positions: Map<number, number>,
): Promise<Stretch[]> {
  const last = sql<number | null>`(select c.id from changes as c where c.store_id = stores.id and ${part}
    order by c.store_id desc, c.id desc limit 1)`;
  const stores = db.selectFrom('stores').select(['id', last.as('last')]);
  return (await stores.where('id', 'in', storeIds).orderBy('id').execute()).map((store) => {
    const from = positions.get(store.id) ?? 0;
    return { store_id: store.id, from, to: Math.max(from, store.last ?? 0) };
  });
}

/** A page, and one change more if there is one. */
async function firstChanges(
  db: Db,
  { size, part = ALWAYS, wanted = ALWAYS }: Reading,
  stretches: Stretch[],
): Promise<Change[]> {
  let changes: Change[] = [];
  for (const { store_id, from, to } of stretches.filter((stretch) => stretch.to > stretch.from)) {
    const own = await db
      .selectFrom('changes as c')
      .select(['id', 'store_id', 'type', 'record_id', 'is_deleted'])
      .where('store_id', '=', store_id)
      .where('id', '>', from)
      .where('id', '<=', Math.min(to, changes[size]?.id ?? to))
      .where(part)
      .where(wanted)
      .orderBy('id')
      .limit(size + 1)
      .execute();
    changes = [...changes, ...own].toSorted((a, b) => a.id - b.id).slice(0, size + 1);
  }
  return changes;
}

/** Changes in commit order. The caller checks the stores, and reads the records in its own scope. */
export async function readChanges(database: Database, reading: Reading): Promise<ChangePage> {
  const db = unscoped(database.reader);
  const era = await eraOf(db, reading.viewpoint);
  const { day, positions } = placeOf(reading, era);
  const stretches = await stretchesOf(db, reading, positions);
  const read = (from: Db): Promise<Change[]> => firstChanges(unscoped(from), reading, stretches);
  const isLong = reading.wanted && sumBy(stretches, ({ from, to }) => to - from) > LONG_WAY;
  const ahead = await (isLong ? database.scan(read) : read(db));

  /** The day is that on which the reader last knew of every deletion. */
  function cursorBefore(next: Change | undefined): string {
    const reached = ({ from, to }: Stretch): number =>
      next ? Math.max(from, Math.min(to, next.id - 1)) : to;
    const stores = stretches.map((stretch, index) => {
      const step = stretch.store_id - (stretches[index - 1]?.store_id ?? 0);
      return `${step.toString(RADIX)}-${reached(stretch).toString(RADIX)}`;
    });
    return [era, next ? day : today(), (reading.sight ?? 0).toString(RADIX), ...stores].join('.');
  }
  const next = ahead[reading.size];
  return {
    changes: ahead
      .slice(0, reading.size)
      .map((change, index) => ({ ...change, cursor: cursorBefore(ahead[index + 1]) })),
    cursor: cursorBefore(next),
    has_more: next !== undefined,
  };
}

export async function forgetOldDeletions(db: Db): Promise<void> {
  const isDeleted = sql<boolean>`is_deleted = 1`;
  await db
    .deleteFrom('changes')
    .where(isDeleted)
    .where('noticed_on', '<', addDays(today(), -DELETION_DAYS))
    .execute();
  await db
    .updateTable('changes')
    .set({ noticed_on: today() })
    .where(isDeleted)
    .where('noticed_on', 'is', null)
    .execute();
}

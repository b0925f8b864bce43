import { statfs } from 'node:fs/promises';
import { sql } from 'kysely';
import { onWorker } from '../../workers/worker';
import { dealings } from '../long-write';
import { createQueues } from '../queues';
import { kyselyOver } from '../sqlite-driver';
import type { Snapshots } from '../sqlite-snapshots';
import type { RunStatement } from '../sqlite-statements';
import type { Access, Db, LongWrite, Viewer } from '../types';
import { sparingWaiters } from './checkpoints';
import { type Hold, MustWait, takeHold, type Writer } from './hold';
import { LOG } from './tables';

/** Fewer are written sooner than a hold is set up. */
const MIN_RECORDS = 200;
/** What the write-ahead log may take for each record, and as much again for undoing them. */
const ROOM_PER_RECORD = 20_000;

const checkpoint = onWorker<string, void>(
  'checkpoint-worker',
  new URL('./checkpoint-worker.ts', import.meta.url),
);

type Work<Result> = (db: Db) => Promise<Result>;
type LongReads = Pick<Access, 'scan' | 'snapshot'>;

interface Ordinary extends Writer {
  transact<Result>(work: Work<Result>): Promise<Result>;
  read: RunStatement;
  snapshots: Snapshots;
}

interface LongWrites {
  write: Access['write'];
  seenBy(viewer: Viewer): Access;
  idle(): Promise<unknown>;
}

function isAmong(hold: Hold, viewer?: Viewer): boolean {
  return (
    viewer !== undefined && (viewer.storeIds === 'all' || viewer.storeIds.some((id) => hold.storeIds.has(id)))
  );
}

/** One long write at a time, and the other reads and writes around it. */
export function withLongWrites(ordinary: Ordinary): LongWrites {
  const { path, file, turns, transact, read, snapshots } = ordinary;
  const inTurn = createQueues(1);
  const usual = Number(file.pragma('wal_autocheckpoint', { simple: true }));
  const paced = sparingWaiters(file, usual);
  let held: Hold | undefined;
  let holdsTaken = 0;
  let running: Promise<unknown> = Promise.resolve();
  let undoing: Promise<void> | undefined;
  let tidying: Promise<unknown> = Promise.resolve();

  /** If undoing failed, as on a full disk, each write that waits tries it again, and fails with it. */
  async function ended(): Promise<void> {
    const hold = held;
    await running;
    if (hold && hold === held) await (undoing ??= hold.undo().finally(() => (undoing = undefined)));
  }

  async function beside<Result>(hold: Hold, viewer: Viewer | undefined, db: Db, work: Work<Result>) {
    const isOwn = isAmong(hold, viewer);
    if (isOwn && !(viewer?.isSelling && hold.admitsSales)) throw new MustWait();
    dealings.set(db, {
      giveWay(storeId) {
        if (storeId === undefined || hold.storeIds.has(storeId)) throw new MustWait();
      },
      touched: (table) => sql`select id from ${sql.table(LOG + table)}`,
    });
    try {
      const result = await work(db);
      hold.hasSold ||= isOwn;
      return result;
    } catch (error) {
      throw isOwn && !(error instanceof MustWait) && hold.hasChangedRecords() ? new MustWait() : error;
    } finally {
      dealings.delete(db);
    }
  }

  async function writeShort<Result>(work: Work<Result>, viewer?: Viewer): Promise<Result> {
    try {
      return await turns.take(() =>
        transact((db) => (held ? beside(held, viewer, db, work) : paced(() => work(db)))),
      );
    } catch (error) {
      if (!(error instanceof MustWait)) throw error;
      await ended();
      return writeShort(work, viewer);
    }
  }

  async function start<Result>(long: LongWrite, work: Work<Result>): Promise<{ result: Promise<Result> }> {
    await Promise.all([ended(), tidying]);
    const frozen = await snapshots.freezable();
    function onEnd(): void {
      held = undefined;
      // The frozen view has kept the whole log from being copied, which is too much for the next sale's commit.
      file.pragma('wal_autocheckpoint = 0');
      tidying = frozen
        .release()
        .then(() => checkpoint(path))
        .catch(() => undefined)
        .then(() => turns.take(async () => file.pragma(`wal_autocheckpoint = ${usual}`)));
    }
    try {
      return await turns.take(async () => {
        await frozen.freeze();
        held = takeHold(ordinary, long, frozen, onEnd);
        holdsTaken += 1;
        const result = held.run(work);
        running = result.catch(() => undefined);
        return { result };
      });
    } catch (error) {
      await frozen.release();
      throw error;
    }
  }

  async function writeLong<Result>(work: Work<Result>, long: LongWrite, viewer?: Viewer): Promise<Result> {
    // A plain transaction that fills the disk is undone at no cost.
    const { bavail, bsize } = await statfs(path);
    if (bavail * bsize < long.records * ROOM_PER_RECORD) return writeShort(work, viewer);
    return inTurn('long', async () => {
      const { result } = await start(long, work);
      await ended();
      return result;
    });
  }

  function writerFor(viewer?: Viewer): Access['write'] {
    return (work, _businessId, long) =>
      long && long.records >= MIN_RECORDS ? writeLong(work, long, viewer) : writeShort(work, viewer);
  }

  /** What a sale has just written is not in the frozen view, so the calls of a sale read the database itself. */
  function frozenFor(viewer: Viewer): Hold['before'] | undefined {
    return held && isAmong(held, viewer) && !(viewer.isSelling && held.hasSold) ? held.before : undefined;
  }

  async function readLong<Result>(
    viewer: Viewer,
    how: (source: LongReads, begin: () => void) => Promise<Result>,
  ): Promise<Result> {
    const taken = holdsTaken;
    const frozen = frozenFor(viewer);
    // While it waits for a thread, a long write may begin.
    const begin = (): void => {
      if (!frozen && holdsTaken !== taken) throw new MustWait();
    };
    try {
      return await how(frozen ?? snapshots, begin);
    } catch (error) {
      if (!(error instanceof MustWait)) throw error;
      return readLong(viewer, how);
    }
  }

  const views = new Map<string, Access>();
  function seenBy(viewer: Viewer): Access {
    const name = `${viewer.isSelling} ${viewer.storeIds}`;
    const view: Access = views.get(name) ?? {
      reader: kyselyOver((text, parameters) => (frozenFor(viewer)?.run ?? read)(text, parameters)),
      write: writerFor(viewer),
      async catchUp() {
        if (!frozenFor(viewer) || !held?.hasSold) return false;
        await ended();
        return true;
      },
      scan: (work) => readLong(viewer, (source, begin) => source.scan((db) => (begin(), work(db)))),
      snapshot: (work, isLong) =>
        readLong(viewer, (source, begin) => source.snapshot((seen) => (begin(), work(seen)), isLong)),
    };
    views.set(name, view);
    return view;
  }

  return { write: writerFor(), seenBy, idle: () => inTurn('long', () => tidying) };
}

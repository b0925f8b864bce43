import { once } from 'node:events';
import { startWorker } from '../workers/worker';
import { createQueues } from './queues';
import { kyselyOver } from './sqlite-driver';
import type { Answer, Question } from './sqlite-reader-worker';
import { rowMakerFor } from './sqlite-statements';
import type { Database, Selection, Snapshot } from './types';

// A snapshot's queries run on a thread of its own, so that a long scan or sort holds up no sale.

/** For snapshots and for scans, which queue apart so that exports keep no list waiting. */
const THREADS_OF_A_KIND = 3;
const IDLE_MS = 30_000;

interface Reader {
  snapshot: Snapshot;
  ask(question: Question): Promise<unknown[]>;
  close(): Promise<void>;
}

function unpacked([names, json]: [string[], string]): unknown[] {
  return (JSON.parse(json) as unknown[]).map(rowMakerFor(names));
}

function startReader(path: string): Reader {
  const thread = startWorker(
    'sqlite-reader-worker',
    new URL('./sqlite-reader-worker.ts', import.meta.url),
    path,
  );
  const waiting: ((answer: Answer) => void)[] = [];
  let failure: Error | undefined;
  thread.on('message', (answer: Answer) => waiting.shift()?.(answer));
  thread.on('error', (error) => (failure = error));
  thread.on('exit', () => {
    failure ??= new Error('The reading thread has ended');
    for (const settle of waiting.splice(0)) settle({ failure });
  });

  async function ask(question: Question): Promise<unknown[]> {
    if (failure) throw failure;
    thread.postMessage(question);
    const answer = await new Promise<Answer>((settle) => waiting.push(settle));
    if ('failure' in answer) throw Object.assign(answer.failure, { code: answer.code });
    return answer.rows;
  }

  return {
    ask,
    snapshot: {
      db: kyselyOver(async (sql, parameters) => ({ rows: await ask({ ask: 'all', sql, parameters }) })),
      packed: kyselyOver(async (sql, parameters) => ({
        rows: unpacked((await ask({ ask: 'packed', sql, parameters })) as [string[], string]),
      })),
      async *batches<Output>(selection: Selection<Output>, size: number) {
        const { sql, parameters } = selection.compile();
        await ask({ ask: 'open', sql, parameters });
        for (;;) {
          const rows = await ask({ ask: 'next', size });
          if (rows.length === 0) return;
          yield rows as Output[];
        }
      },
    },
    async close() {
      if (failure) return;
      thread.postMessage('close');
      await once(thread, 'exit');
    },
  };
}

/** Long reads that all see one instant. */
export interface Frozen extends Pick<Database, 'snapshot' | 'scan'> {
  /** Makes this the instant. */
  freeze(): Promise<void>;
  /** Once the reads that have begun are over. */
  release(): Promise<void>;
}

export interface Snapshots extends Pick<Database, 'snapshot' | 'scan' | 'close'> {
  freezable(): Promise<Frozen>;
}

/** A transaction sees the instant of its first read. */
async function fixView({ ask }: Reader): Promise<void> {
  const statements = ['begin', 'select 1 from sqlite_schema limit 1'];
  await Promise.all(statements.map((sql) => ask({ ask: 'all', sql, parameters: [] })));
}

/** Threads start on demand, and end when they have been idle for a while, which gives their memory back. */
function openThreads(path: string): Snapshots {
  const inTurn = createQueues(THREADS_OF_A_KIND);
  const running = new Set<Promise<unknown>>();
  const idle = new Map<Reader, NodeJS.Timeout>();

  function take(reader: Reader): Reader {
    clearTimeout(idle.get(reader));
    idle.delete(reader);
    return reader;
  }

  const borrow = (): Reader => take([...idle.keys()].at(-1) ?? startReader(path));

  async function giveBack(reader: Reader): Promise<void> {
    await reader.ask({ ask: 'end' });
    idle.set(reader, setTimeout(() => void take(reader).close(), IDLE_MS).unref());
  }

  async function read<Result>(work: (snapshot: Snapshot) => Promise<Result>): Promise<Result> {
    const reader = borrow();
    try {
      await fixView(reader);
      return await work(reader.snapshot);
    } finally {
      await giveBack(reader);
    }
  }

  async function freezable(): Promise<Frozen> {
    const reader = borrow();
    // Its thread starts now, while nobody waits for it.
    await reader.ask({ ask: 'end' });
    const reads: Promise<unknown>[] = [];
    const oneCursor = createQueues(1);
    function begun<Result>(result: Promise<Result>): Promise<Result> {
      reads.push(Promise.allSettled([result]).then(() => undefined));
      return result;
    }
    return {
      freeze: () => fixView(reader),
      scan: (work) => begun(work(reader.snapshot.db)),
      snapshot: (work) => begun(oneCursor(reader, () => work(reader.snapshot))),
      release: () => Promise.all(reads).then(() => giveBack(reader)),
    };
  }

  function readInTurn<Result>(kind: string, work: (snapshot: Snapshot) => Promise<Result>): Promise<Result> {
    const result = inTurn(kind, () => read(work));
    const ended: Promise<unknown> = result.catch(() => undefined).then(() => running.delete(ended));
    running.add(ended);
    return result;
  }

  return {
    freezable,
    snapshot: (work) => readInTurn('snapshot', work),
    scan: (work) => readInTurn('scan', ({ db }) => work(db)),
    async close() {
      while (running.size > 0) await Promise.race(running);
      await Promise.all([...idle.keys()].map((reader) => take(reader).close()));
    },
  };
}

/** Long snapshots have threads of their own, so that a short one never has to start another. */
export function openSnapshots(path: string): ReturnType<typeof openThreads> {
  const [short, long] = [openThreads(path), openThreads(path)];
  return {
    ...short,
    snapshot: (work, isLong) => (isLong ? long : short).snapshot(work),
    close: async () => void (await Promise.all([short.close(), long.close()])),
  };
}

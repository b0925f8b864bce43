import { randomUUID } from 'node:crypto';
import { isAtWork, type Progress, type TaskKind, type TaskState } from '../../domain/tasks';
import { ago, now } from '../db/instants';
import type { Database } from '../db/types';
import type { Background } from './background';

const TICK_MS = 500;
/** A task that has not been heard of for this long went down with its process. */
const SILENCE_MS = 30_000;
/** How long an outcome waits for a page that was reloaded meanwhile. */
const KEEP_MS = 600_000;

export interface Standing extends Progress {
  id: string;
  kind: TaskKind;
  state: TaskState;
  /** How it ended, in its caller's language. */
  message: string | null;
}

export interface Task {
  standing: Standing;
  signal: AbortSignal;
  stop(): void;
  end(outcome: Pick<Standing, 'state' | 'message'>): void;
}

/** The long work of each account, in every process. */
export interface Tasks {
  begin(accountId: number, kind: TaskKind): Task;
  of(accountId: number): Promise<Standing[]>;
  stop(accountId: number, id: string): Promise<void>;
}

/**
 * A process knows its own tasks, so it can answer while they hold SQLite's one writer. With `shared`, it also
 * copies them to a table at each tick, where other processes read them and ask them to stop.
 */
export function createTasks(background: Background, shared?: Database): Tasks {
  const own = new Map<string, Task & { accountId: number }>();

  async function share(task: Task, account_id: number): Promise<void> {
    const asked = await shared?.write(async (db) => {
      const news = { standing: JSON.stringify(task.standing), seen_at: now() };
      if (!isAtWork(task.standing))
        await db.deleteFrom('tasks').where('seen_at', '<', ago(KEEP_MS)).execute();
      return db
        .insertInto('tasks')
        .values({ id: task.standing.id, account_id, ...news })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(news))
        .returning('is_stop_asked')
        .executeTakeFirstOrThrow();
    });
    if (asked?.is_stop_asked) task.stop();
  }

  function begin(accountId: number, kind: TaskKind): Task {
    const [id, controller] = [randomUUID(), new AbortController()];
    const standing: Standing = {
      id,
      kind,
      state: 'running',
      stage: 'working',
      done: 0,
      total: 0,
      message: null,
    };
    let told: Promise<unknown> | undefined;
    function tell(): void {
      const before = told;
      told = background.run(async () => {
        await before;
        await share(task, accountId);
      });
    }
    const ticks = setInterval(tell, TICK_MS).unref();
    const task: Task = {
      standing,
      signal: controller.signal,
      stop() {
        if (!isAtWork(standing)) return;
        standing.state = 'stopping';
        controller.abort();
      },
      end(outcome) {
        clearInterval(ticks);
        Object.assign(standing, outcome);
        // Work that ends before its first tick leaves no trace.
        if (!told) return void own.delete(id);
        tell();
        setTimeout(() => own.delete(id), KEEP_MS).unref();
      },
    };
    own.set(id, { ...task, accountId });
    return task;
  }

  return {
    begin,
    async of(accountId) {
      const rows = await shared?.reader
        .selectFrom('tasks')
        .selectAll()
        .where('account_id', '=', accountId)
        .where('seen_at', '>', ago(KEEP_MS))
        .orderBy('id')
        .execute();
      const others = (rows ?? []).flatMap(({ id, standing, is_stop_asked, seen_at }): Standing[] => {
        const task = JSON.parse(standing) as Standing;
        if (own.has(id) || (isAtWork(task) && seen_at < ago(SILENCE_MS))) return [];
        return [isAtWork(task) && is_stop_asked ? { ...task, state: 'stopping' } : task];
      });
      const here = [...own.values()].filter((task) => task.accountId === accountId);
      return [...here.map(({ standing }) => standing), ...others];
    },
    async stop(account_id, id) {
      const task = own.get(id);
      if (task?.accountId === account_id) return task.stop();
      await shared?.write((db) =>
        db
          .updateTable('tasks')
          .set({ is_stop_asked: 1 })
          .where((eb) => eb.and({ id, account_id }))
          .execute(),
      );
    },
  };
}

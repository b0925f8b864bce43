import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Execute } from './connection';

const TURN_MS = 15;

/** One for the thread, so that a run of short transactions gives way too. */
let turn: { endsAt: number; ended: Promise<unknown> } | undefined;

/** SQLite's calls never leave the thread, so a long transaction would freeze every read unless it gave way now and then. */
export function takingTurns(run: Execute): Execute {
  return (sql, parameters) => {
    const now = performance.now();
    turn ??= { endsAt: now + TURN_MS, ended: nextTurn().then(() => (turn = undefined)) };
    return now < turn.endsAt ? run(sql, parameters) : turn.ended.then(() => run(sql, parameters));
  };
}

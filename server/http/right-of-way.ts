import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';

/** A call that has taken this long is long work itself. */
const SHORT_CALL_MS = 250;
/** So that long work also ends on a server that is never quiet. */
const MAX_WAIT_MS = 50;

/** When each call that is being answered began. */
const calls = new Map<unknown, number>();

export function noteCall({ raw }: FastifyReply): void {
  calls.set(raw, performance.now());
  raw.on('close', () => calls.delete(raw));
}

function isShortCallOpen(): boolean {
  const since = performance.now() - SHORT_CALL_MS;
  return [...calls.values()].some((start) => start > since);
}

/**
 * Between two steps of long work: lets short calls finish. Merely taking turns would make a call of ten queries wait
 * for ten steps.
 */
export async function giveWay(own: FastifyReply): Promise<void> {
  calls.delete(own.raw);
  const until = performance.now() + MAX_WAIT_MS;
  await nextTurn();
  while (isShortCallOpen() && performance.now() < until) await pause(1);
}

import type { FastifyReply } from 'fastify';

const PATIENCE_MS = 60_000;

/** Hangs up on a reader that takes nothing for a minute or two, which frees what was kept for it. */
export function dropIfStalled(reply: FastifyReply): FastifyReply {
  // The connection is also silent while its file waits to be made.
  reply.raw.setTimeout(PATIENCE_MS, () => void (reply.raw.writableLength > 0 && reply.raw.destroy()));
  return reply;
}

import { randomUUID } from 'node:crypto';
import { type FastifyReply, type FastifyRequest, type FastifyServerOptions, LogController } from 'fastify';
import type { Settings } from './settings';

/** Short enough to read out over the phone. Random, so that processes and restarts do not repeat it. */
function newRequestId(): string {
  return randomUUID().slice(0, 8);
}

class OneLinePerRequest extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(err: Error | null | undefined, req: FastifyRequest, reply: FastifyReply): void {
    const outcome = { req, status: reply.statusCode, ms: Math.round(reply.elapsedTime) };
    if (err) reply.log.error({ ...outcome, err }, 'reply failed');
    else reply.log.info(outcome, 'request');
  }
}

const dropLine = (): void => undefined;

/** Unlike the logger's own stream, this loses a line that a full disk refuses rather than end the process. */
function standardOutput(): NodeJS.WriteStream {
  return process.stdout.off('error', dropLine).on('error', dropLine);
}

/** Headers, bodies and queries are never logged, nor a database error's detail, which repeats the row. */
export function loggingOptions(
  { LOG_LEVEL }: Settings,
  stream: { write(line: string): void } = standardOutput(),
): Pick<FastifyServerOptions, 'genReqId' | 'logController' | 'logger'> {
  return {
    genReqId: newRequestId,
    logController: new OneLinePerRequest({ requestIdLogLabel: 'request_id' }),
    logger: {
      level: LOG_LEVEL,
      stream,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        req: ({ method, url, ip }) => ({ method, path: url.split('?')[0], ip }),
        err: ({ name, code, message, stack = '' }) => ({ type: name, code, message, stack }),
      },
    },
  };
}

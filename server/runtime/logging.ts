import type { FastifyServerOptions } from 'fastify';
import type { Settings } from './settings';

/** Headers, bodies and queries are never logged, nor a database error's detail, which repeats the row. */
export function loggerOptions(
  { LOG_LEVEL }: Settings,
  stream?: { write(line: string): void },
): FastifyServerOptions['logger'] {
  return {
    level: LOG_LEVEL,
    stream,
    serializers: {
      req: ({ method, url, ip }) => ({ method, url: url.split('?')[0], remoteAddress: ip }),
      err: ({ name, message, stack = '' }) => ({ type: name, message, stack }),
    },
  };
}

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf } from '../runtime/start-up-error';
import { HOME } from './home';

// Windows has no signal that asks a process to stop, so a launcher talks to the hidden server through a named pipe.
// Launchers of one release talk to servers of another, so what is said here may grow but not change.

interface Running {
  address: string;
  /** Where the browser should go. */
  link: string;
  built: string;
  /** Whether another program had the usual port. */
  hasMoved: boolean;
}

export type Status = Running | { failure: string };
type Request = 'status' | 'stop';

const PIPE = join(
  process.platform === 'win32' ? String.raw`\\.\pipe` : tmpdir(),
  `sokho-${createHash('sha256').update(HOME).digest('hex').slice(0, 16)}`,
);

/** Null if no server runs. One that is starting answers once it has, and one that is stopping by its end. */
export function ask(request: Request): Promise<Status | null> {
  return new Promise((resolve, reject) => {
    let answer = '';
    connect(PIPE)
      .setEncoding('utf8')
      .on('data', (text: string) => (answer += text))
      .on('error', (error: NodeJS.ErrnoException) => {
        if (/EPERM|EACCES/.test(error.code ?? '')) reject(new Error('Sokho runs as an administrator.'));
      })
      .on('close', () => resolve(answer ? (JSON.parse(answer) as Status) : null))
      .write(request);
  });
}

/** False if another server has the pipe. Other users may read a pipe but not write to it, so it never speaks first. */
export async function answerRequests(handle: (request: string) => Promise<Status | null>): Promise<boolean> {
  const pipe = createServer((socket) => {
    socket.unref().on('error', () => undefined);
    socket.once('data', async (request) => {
      const status = await handle(String(request)).catch((error: unknown) => ({ failure: causeOf(error) }));
      if (status) socket.end(JSON.stringify(status));
    });
  });
  try {
    await once(pipe.listen(PIPE), 'listening');
    pipe.unref();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

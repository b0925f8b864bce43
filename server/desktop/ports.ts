import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const LOOPBACK = '127.0.0.1';

function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  return attempt.then(
    () => true,
    () => false,
  );
}

async function isFree(port: number): Promise<boolean> {
  const listener = createServer((socket) => socket.destroy()).listen(port, LOOPBACK);
  if (!(await succeeds(once(listener, 'listening')))) return false;
  await once(listener.close(), 'close');
  // Windows lets us listen on loopback beside a program that has the port on every address.
  const caller = connect(port, LOOPBACK);
  const isAnswered = await succeeds(once(caller, 'connect'));
  caller.destroy();
  return !isAnswered;
}

export async function firstFreePort(from: number): Promise<number> {
  return (await isFree(from)) ? from : firstFreePort(from + 1);
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, renameSync, statSync } from 'node:fs';
import { ask, type Status } from './control';
import { HOME, LOG_FILE, makeHome, newestProgram, nodeOf, type Program, serverOf } from './home';
import { SAY } from './messages';
import { openInBrowser, startsWithPc, startWithPc, stopStartingWithPc } from './windows';

const MAX_LOG_BYTES = 5 * 2 ** 20;

function openLog(): number {
  makeHome();
  const size = statSync(LOG_FILE, { throwIfNoEntry: false })?.size ?? 0;
  if (size > MAX_LOG_BYTES) renameSync(LOG_FILE, `${LOG_FILE}.old`);
  return openSync(LOG_FILE, 'a');
}

/** With no window, since one would sooner or later be closed in the middle of the day's selling. */
async function startHidden(program: Program): Promise<Status> {
  const log = openLog();
  const server = spawn(nodeOf(program), [serverOf(program)], {
    cwd: HOME,
    detached: true,
    windowsHide: true,
    stdio: ['ignore', log, log, 'ipc'],
  });
  const ended = once(server, 'close').then(() => [null]);
  const [status] = (await Promise.race([once(server, 'message'), ended])) as [Status | null];
  if (server.connected) server.disconnect();
  server.unref();
  return status ?? { failure: 'The server ended before it had started.' };
}

async function ensureRunning(program: Program): Promise<Status> {
  const status = await ask('status');
  if (!status) return startHidden(program);
  if ('failure' in status || status.built >= program.built) return status;
  console.log(SAY.upgrading);
  await ask('stop');
  return startHidden(program);
}

async function open(): Promise<string | null> {
  console.log(SAY.starting);
  const program = newestProgram();
  const status = await ensureRunning(program);
  if ('failure' in status) throw new Error(status.failure);
  const isFollowed = !startsWithPc() || startWithPc(program);
  if (!openInBrowser(status.link)) return SAY.openByHand(status.link);
  if (status.hasMoved) return SAY.moved(status.address);
  return isFollowed ? null : SAY.cannotStartWithPc;
}

async function stop(): Promise<string> {
  console.log(SAY.stopping);
  await ask('stop');
  return SAY.stopped;
}

/** One for each file that can be double-clicked. Gives what she must read before the window closes. */
export const ACTIONS: Record<string, () => Promise<string | null> | string> = {
  open,
  stop,
  'start-with-pc': () => (startWithPc(newestProgram()) ? SAY.startsWithPc : SAY.cannotStartWithPc),
  'start-by-hand': () => (stopStartingWithPc() ? SAY.startsByHand : SAY.cannotStartByHand),
};

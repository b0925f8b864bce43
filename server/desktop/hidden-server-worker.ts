// The server, as the process without a window that the launcher starts. Its output is the log file.
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Serving } from '../commands/serve';
import { keepHeapSmall } from '../runtime/heap';
import { demandSuitableNode } from '../runtime/node-version';
import { causeOf } from '../runtime/start-up-error';
import { answerRequests, ask, type Status } from './control';
import { DATA_DIR, recall, remember, thisProgram } from './home';
import { firstFreePort } from './ports';

const FIRST_PORT = 3000;

let serving: Serving | undefined;
let starting: Promise<Status> | undefined;
let isStopping = false;

async function startServing(): Promise<Status> {
  console.log(`Starting at ${new Date().toISOString()}`);
  demandSuitableNode();
  const program = thisProgram();
  const { port: usual } = recall();
  const port = process.env.PORT ? undefined : await firstFreePort(usual ?? FIRST_PORT);
  const { start } = await import('../commands/start');
  const env = { ...process.env, DATA_DIR, PORT: process.env.PORT || String(port) };
  serving = await start({ env, webRoot: join(program.folder, 'dist/web') });
  try {
    remember({ program, port: usual ?? port });
  } catch (error) {
    // A full disk must not keep her from reading the books.
    console.error(error);
  }
  const hasMoved = Boolean(usual && port && port !== usual);
  return { address: serving.address, link: await serving.startPage(), built: program.built, hasMoved };
}

function started(): Promise<Status> {
  return (starting ??= startServing().catch((error: unknown) => {
    console.error(error);
    return { failure: causeOf(error) };
  }));
}

async function handle(request: string): Promise<Status | null> {
  const status = await started();
  if (request === 'stop') {
    isStopping = true;
    serving?.stop();
  }
  if (isStopping) return null;
  return serving ? { ...status, link: await serving.startPage() } : status;
}

/** Two double-clicks in a row start two of these. The one that finds the pipe taken reports on the other. */
async function startOrFindOther(triesLeft: number): Promise<Status | null> {
  if (await answerRequests(handle)) return started();
  const other = await ask('status');
  if (other || triesLeft === 0) return other;
  await setTimeout(200);
  return startOrFindOther(triesLeft - 1);
}

keepHeapSmall();
// The callback takes the error of a launcher whose window was closed meanwhile.
process.send?.(await startOrFindOther(50), () => undefined);

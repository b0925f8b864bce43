import { getHeapStatistics } from 'node:v8';
import { parentPort, Worker } from 'node:worker_threads';

const IDLE_MS = 30_000;
/** A thread that holds more than this after a call ends at once: an idle one never collects its garbage. */
const MAX_IDLE_HEAP_BYTES = 100 * 2 ** 20;

type Answer<Output> = ({ output: Output } | { failure: string }) & { heapBytes: number };

/** In the bundle a worker is a file beside this one. Run from source, it is TypeScript and needs tsx. */
export function startWorker(name: string, source: URL, workerData?: unknown): Worker {
  if (!import.meta.url.endsWith('.ts'))
    return new Worker(new URL(`./${name}.js`, import.meta.url), { workerData });
  const load = `require('tsx/cjs/api').require(${JSON.stringify(source.href)}, ${JSON.stringify(import.meta.url)})`;
  return new Worker(load, { eval: true, workerData });
}

function ask<Output>(worker: Worker, input: unknown): Promise<Answer<Output>> {
  return new Promise((resolve, reject) => {
    const onExit = (code: number): void => reject(new Error(`The worker ended with code ${code}`));
    worker.once('error', reject).once('exit', onExit);
    worker.once('message', (answer: Answer<Output>) => {
      worker.off('error', reject).off('exit', onExit);
      resolve(answer);
    });
    worker.postMessage(input);
  });
}

/**
 * A function that runs on another thread, one call at a time, so that selling does not wait for it.
 * The thread starts on demand and ends when idle, which gives its memory back.
 */
export function onWorker<Input, Output>(name: string, source: URL): (input: Input) => Promise<Output> {
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let lastCall: Promise<unknown> = Promise.resolve();

  function retire(): void {
    void worker?.terminate();
    worker = undefined;
  }

  async function call(input: Input): Promise<Output> {
    clearTimeout(idleTimer);
    const thread = (worker ??= startWorker(name, source).on('error', retire));
    thread.ref();
    const answer = await ask<Output>(thread, input).catch((error: unknown) => {
      retire();
      throw error;
    });
    thread.unref();
    if (answer.heapBytes > MAX_IDLE_HEAP_BYTES) retire();
    else idleTimer = setTimeout(retire, IDLE_MS).unref();
    if ('failure' in answer) throw new Error(answer.failure);
    return answer.output;
  }

  return (input) => {
    const result = lastCall.then(() => call(input));
    lastCall = result.catch(() => undefined);
    return result;
  };
}

/** The worker's side of `onWorker`. */
export function answerCalls<Input, Output>(work: (input: Input) => Promise<Output>): void {
  const port = parentPort;
  const answer = (outcome: object): void =>
    port?.postMessage({ ...outcome, heapBytes: getHeapStatistics().total_heap_size });
  port?.on('message', (input: Input) => {
    work(input).then(
      (output) => answer({ output }),
      (error: unknown) => answer({ failure: error instanceof Error ? error.stack : String(error) }),
    );
  });
}

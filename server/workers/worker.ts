import type { EventEmitter } from 'node:events';
import { getHeapStatistics } from 'node:v8';
import { parentPort, Worker } from 'node:worker_threads';

const IDLE_MS = 30_000;
/** A worker that holds more than this after a call ends at once: an idle one never collects its garbage. */
const MAX_IDLE_HEAP_BYTES = 100 * 2 ** 20;

type Answer<Output> = ({ output: Output } | { failure: string }) & { heapBytes: number };

/** A thread or a process. */
interface Runner {
  events: EventEmitter;
  send(input: unknown): void;
  /** Only a busy one keeps the server's process alive. */
  setBusy(isBusy: boolean): void;
  end(): void;
  errorOfExit(code: number | null, signal?: string | null): Error;
}

/** In the bundle a worker is a file beside this one. Run from source, it is TypeScript and needs tsx. */
export function builtWorker(name: string): URL | undefined {
  return import.meta.url.endsWith('.ts') ? undefined : new URL(`./${name}.js`, import.meta.url);
}

export function startWorker(name: string, source: URL, workerData?: unknown): Worker {
  const built = builtWorker(name);
  if (built) return new Worker(built, { workerData });
  const load = `require('tsx/cjs/api').require(${JSON.stringify(source.href)}, ${JSON.stringify(import.meta.url)})`;
  return new Worker(load, { eval: true, workerData });
}

function ask<Output>({ events, send, errorOfExit }: Runner, input: unknown): Promise<Answer<Output>> {
  return new Promise((resolve, reject) => {
    const onExit: (...how: Parameters<typeof errorOfExit>) => void = (...how) => reject(errorOfExit(...how));
    events.once('error', reject).once('exit', onExit);
    events.once('message', (answer: Answer<Output>) => {
      events.off('error', reject).off('exit', onExit);
      resolve(answer);
    });
    send(input);
  });
}

/** `signal` drops a call that waits, and ends the runner of one that has begun. */
export type Caller<Input, Output> = (input: Input, signal?: AbortSignal) => Promise<Output>;

/** One call at a time. The runner starts on demand and ends when idle, which gives its memory back. */
export function callsTo<Input, Output>(start: () => Runner): Caller<Input, Output> {
  let current: Runner | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let lastCall: Promise<unknown> = Promise.resolve();

  function retire(runner: Runner): void {
    runner.end();
    if (current === runner) current = undefined;
  }

  function begin(): Runner {
    const runner = start();
    for (const event of ['error', 'exit']) runner.events.on(event, () => retire(runner));
    return runner;
  }

  async function call(input: Input, signal?: AbortSignal): Promise<Output> {
    signal?.throwIfAborted();
    clearTimeout(idleTimer);
    const runner = (current ??= begin());
    runner.setBusy(true);
    const abandon = (): void => retire(runner);
    signal?.addEventListener('abort', abandon);
    const answer = await ask<Output>(runner, input).finally(() => {
      signal?.removeEventListener('abort', abandon);
      runner.setBusy(false);
    });
    if (answer.heapBytes > MAX_IDLE_HEAP_BYTES) retire(runner);
    else idleTimer = setTimeout(retire, IDLE_MS, runner).unref();
    if ('failure' in answer) throw new Error(answer.failure);
    return answer.output;
  }

  return (input, signal) => {
    const result = lastCall.then(() => call(input, signal));
    lastCall = result.catch(() => undefined);
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(signal?.reason);
      signal?.addEventListener('abort', giveUp);
      void result.then(resolve, reject).finally(() => signal?.removeEventListener('abort', giveUp));
    });
  };
}

/** A function that runs on another thread, so that selling does not wait for it. */
export function onWorker<Input, Output>(name: string, source: URL): (input: Input) => Promise<Output> {
  return callsTo(() => {
    const thread = startWorker(name, source);
    return {
      events: thread,
      send: (input) => thread.postMessage(input, []),
      setBusy: (isBusy) => (isBusy ? thread.ref() : thread.unref()),
      end: () => void thread.terminate(),
      errorOfExit: (code) => new Error(`The worker ended with code ${code}`),
    };
  });
}

/** The worker's side of `onWorker` and `onProcess`. */
export function answerCalls<Input, Output>(work: (input: Input) => Promise<Output>): void {
  function answer(outcome: object): void {
    const reply = { ...outcome, heapBytes: getHeapStatistics().total_heap_size };
    if (parentPort) parentPort.postMessage(reply, []);
    else process.send?.(reply);
  }
  (parentPort ?? process).on('message', (input: Input) => {
    work(input).then(
      (output) => answer({ output }),
      (error: unknown) => answer({ failure: error instanceof Error ? error.stack : String(error) }),
    );
  });
}

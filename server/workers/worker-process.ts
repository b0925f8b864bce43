import { fork, type ForkOptions } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import { builtWorker, type Caller, callsTo } from './worker';

/** How a process ends that ran out of memory or was killed. Windows has a code in place of a signal. */
const ENDS_OVER_LIMIT = new Set<unknown>(['SIGABRT', 'SIGTRAP', 'SIGKILL', 134]);

const BELOW_NORMAL = constants.priority.PRIORITY_BELOW_NORMAL;

export class OverLimit extends Error {}

interface Terms {
  megabytes: number;
  seconds: number;
  /** Trades speed for memory. V8 otherwise lets garbage pile up to the limit. */
  isFrugal?: boolean;
  /** Runs below the server's priority, so that it takes only the processor's spare time. */
  givesWay?: boolean;
}

/**
 * Like `onWorker`, for work whose cost its input decides. A call past a limit throws `OverLimit`.
 * A thread's own limit would not do: one large allocation past it ends the whole server. And a thread that ends
 * leaves much of its memory with the server.
 */
export function onProcess<Input, Output>(
  name: string,
  source: URL,
  { megabytes, seconds, isFrugal, givesWay }: Terms,
): Caller<Input, Output> {
  return callsTo(() => {
    const built = builtWorker(name);
    const child = fork(built ?? source, {
      execArgv: [
        `--max-old-space-size=${megabytes}`,
        ...(isFrugal ? ['--optimize-for-size'] : []),
        ...(built ? [] : ['--import', 'tsx']),
      ],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      // A server with no console would open one for it. Node passes this on to spawn, though its types omit it.
      windowsHide: true,
    } as ForkOptions);
    // A server that itself runs lower may not raise its child.
    if (givesWay && child.pid && getPriority() < BELOW_NORMAL) setPriority(child.pid, BELOW_NORMAL);
    const end = (): void => void child.kill('SIGKILL');
    let deadline: NodeJS.Timeout | undefined;
    return {
      events: child,
      // A write fails only when the process has ended, and how it ended says more.
      send: (input) => void child.send(input as object, () => undefined),
      setBusy(isBusy) {
        clearTimeout(deadline);
        if (isBusy) deadline = setTimeout(end, seconds * 1_000);
        for (const handle of [child, child.channel]) handle?.[isBusy ? 'ref' : 'unref']();
      },
      end,
      errorOfExit: (code, signal) =>
        ENDS_OVER_LIMIT.has(signal ?? code)
          ? new OverLimit()
          : new Error(`${name} ended with ${signal ?? code}`),
    };
  });
}

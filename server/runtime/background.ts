/** Work that no request waits for. A failure is reported, and a stop waits for what is running. */
export interface Background {
  /** Its promise is never rejected, and need not be awaited. */
  run(task: () => Promise<unknown>): Promise<unknown>;
  /** Runs `task` at each multiple of the period on the clock, so a period of a minute also hits midnight. */
  every(periodMs: number, task: () => Promise<unknown>): void;
  idle(): Promise<void>;
  stop(): Promise<void>;
}

export function createBackground(report: (error: unknown) => void): Background {
  const running = new Set<Promise<unknown>>();
  const timers = new Map<unknown, NodeJS.Timeout>();

  function run(task: () => Promise<unknown>): Promise<unknown> {
    const done = task()
      .catch(report)
      .finally(() => running.delete(done));
    running.add(done);
    return done;
  }

  function every(periodMs: number, task: () => Promise<unknown>): void {
    const tick = (): void => {
      run(task);
      every(periodMs, task);
    };
    timers.set(task, setTimeout(tick, periodMs - (Date.now() % periodMs)).unref());
  }

  async function idle(): Promise<void> {
    await Promise.all(running);
  }

  return {
    run,
    every,
    idle,
    stop() {
      for (const timer of timers.values()) clearTimeout(timer);
      return idle();
    },
  };
}

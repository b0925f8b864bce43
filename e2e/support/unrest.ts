/**
 * Runs in each page, before the app. Gives it `whenAtRest`, which resolves once no request or short timer is
 * pending and React has drawn all that it has to. At its limit it resolves with what is still under way.
 */
export function watchUnrest(): void {
  /** Debounces and transitions are this short. Toasts and polls are not waited for. */
  const SHORT_MS = 1_000;
  const TOAST_MS = 3_000;
  /** A timer, React's scheduler and an effect may each hand work to the next, so one calm look is not enough. */
  const CALM_LOOKS = 3;
  const SUSPENSE_TAG = 13;
  const underWay = new Map<unknown, string>();
  const later = setTimeout.bind(window);

  function watchCalls(owner: object, ...names: string[]): void {
    for (const name of names) {
      const call = owner[name];
      owner[name] = function (...values: unknown[]) {
        const result = call.apply(this, values);
        underWay.set(result, `${name} ${values[0] ?? ''}`);
        return result.finally(() => underWay.delete(result));
      };
    }
  }

  function watchTimers(): void {
    const { setTimeout: set, clearTimeout: clear } = window;
    const toasts = new Set<number>();
    Object.assign(window, {
      setTimeout(act: (...values: unknown[]) => void, ms = 0, ...values: unknown[]) {
        if (ms === TOAST_MS) {
          // A toast's time counts from rest, or it could come and go while the page is too busy to be looked at.
          const timer = set(() =>
            whenAtRest(10 * ms).then(() => set(() => toasts.delete(timer) && act(), ms)),
          );
          toasts.add(timer);
          return timer;
        }
        const timer = set(() => (underWay.delete(timer), act(...values)), ms);
        if (ms <= SHORT_MS) underWay.set(timer, `a timer of ${ms} ms`);
        return timer;
      },
      clearTimeout: (timer: number) => (underWay.delete(timer), toasts.delete(timer), clear(timer)),
    });
  }

  function isSuspended(first): boolean {
    for (let fiber = first; fiber; fiber = fiber.sibling)
      if ((fiber.tag === SUSPENSE_TAG && fiber.memoizedState) || isSuspended(fiber.child)) return true;
    return false;
  }

  /** The screen shows neither: the last page stays while the next one loads, and most lazy parts have no fallback. */
  function reactsWork(): string | undefined {
    const container = Object.entries(document.getElementById('root') ?? {});
    const root = container.find(([key]) => key.startsWith('__reactContainer'))?.[1].stateNode;
    if (root && root.pendingLanes !== 0) return 'a render';
    return isSuspended(root?.current) ? 'a lazy part' : undefined;
  }

  const nextMessage = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(port1.close());
      port2.postMessage(null);
    });

  async function whenAtRest(limitMs: number): Promise<string | undefined> {
    const deadline = performance.now() + limitMs;
    for (let calm = 0; calm < CALM_LOOKS;) {
      const isLoading = document.readyState !== 'complete';
      const work = isLoading ? 'the page' : (underWay.values().next().value ?? reactsWork());
      if (work && performance.now() > deadline) return work;
      calm = work ? 0 : calm + 1;
      await (work ? new Promise((done) => later(done, 20)) : nextMessage());
    }
  }

  watchCalls(window, 'fetch');
  watchCalls(Response.prototype, 'text', 'json', 'blob');
  watchCalls(ReadableStreamDefaultReader.prototype, 'read');
  // After `page.clock` has put in its own timers, and still before the app starts.
  document.addEventListener('readystatechange', watchTimers, { once: true });
  Object.assign(window, { whenAtRest });
}

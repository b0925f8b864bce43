import { performance } from 'node:perf_hooks';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const V8_GROWTH = 2;
const IDLE_MS = 15_000;
const IDLE_LOAD = 0.01;
const SPARE_BYTES = 4 * 2 ** 20;
let usualGrowth = V8_GROWTH;

function growNewSpaceBy(factor: number): void {
  setFlagsFromString(`--semi-space-growth-factor=${factor}`);
}

/** V8 collects only while it allocates, so an idle server would keep all that its last export took. */
function shrinkWhenIdle(): void {
  const heapBytes = (): number => getHeapStatistics().total_heap_size;
  let shrunkTo = 0;
  let before = performance.eventLoopUtilization();
  setInterval(async () => {
    const isIdle = performance.eventLoopUtilization(before).utilization < IDLE_LOAD;
    before = performance.eventLoopUtilization();
    if (!isIdle || heapBytes() < shrunkTo + SPARE_BYTES) return;
    // The one collection that also compacts. The session is within this process, and opens no port.
    const session = new (await import('node:inspector/promises')).Session();
    session.connect();
    await session.post('HeapProfiler.collectGarbage');
    setImmediate(() => session.disconnect());
    shrunkTo = heapBytes();
  }, IDLE_MS).unref();
}

/** V8's defaults trade memory for speed more freely than a shop's small machine can afford. */
export function keepHeapSmall(): void {
  // The heap would grow to four times what is alive before it is collected, which a large import would reach.
  setFlagsFromString('--heap-growing-percent=50');
  // The space for new objects would grow by 30 MB while selling, and never shrink.
  usualGrowth = 1;
  growNewSpaceBy(usualGrowth);
  // Worker threads start later, and their long work needs more room than that.
  setFlagsFromString('--min-semi-space-size=4');
  shrinkWhenIdle();
}

/** For rare work on whole catalogues, which in a small space spends half its time collecting garbage. */
export async function withRoomyHeap<Result>(work: () => Promise<Result>): Promise<Result> {
  growNewSpaceBy(V8_GROWTH);
  return work().finally(() => growNewSpaceBy(usualGrowth));
}

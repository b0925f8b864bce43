import { setFlagsFromString } from 'node:v8';

const V8_GROWTH = 2;
let usualGrowth = V8_GROWTH;

function growNewSpaceBy(factor: number): void {
  setFlagsFromString(`--semi-space-growth-factor=${factor}`);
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
}

/** For rare work on whole catalogues, which in a small space spends half its time collecting garbage. */
export async function withRoomyHeap<Result>(work: () => Promise<Result>): Promise<Result> {
  growNewSpaceBy(V8_GROWTH);
  return work().finally(() => growNewSpaceBy(usualGrowth));
}

import { setFlagsFromString } from 'node:v8';

/** V8's defaults trade memory for speed more freely than a shop's small machine can afford. */
export function keepHeapSmall(): void {
  // The heap would grow to four times what is alive before it is collected, which a large import would reach.
  setFlagsFromString('--heap-growing-percent=50');
  // The space for new objects would grow by 30 MB while selling, and never shrink.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Worker threads start later, and their long work needs more room than that.
  setFlagsFromString('--min-semi-space-size=4');
}

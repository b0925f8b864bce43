// V8's defaults suit a server that runs for weeks beside idle cores. A test run is short, and every core is busy.

const FEWER_COLLECTIONS = ['--min-semi-space-size=16', '--single-threaded-gc'];

/** For a process of seconds, which ends before the optimiser has repaid its cost. */
export const SHORT_LIVED = [...FEWER_COLLECTIONS, '--max-opt=1'];

/** For one of minutes, which spends memory to collect its garbage less often. */
export const LONG_LIVED = [
  ...FEWER_COLLECTIONS,
  '--max-semi-space-size=64',
  '--initial-old-space-size=768',
  '--no-flush-bytecode',
];

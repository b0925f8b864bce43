import fc from 'fast-check';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);

/** For a test that takes longer with FUZZ_TIMES. */
export const FUZZING = { timeout: 300_000 * TIMES };

/** The same cases in every run, and other ones for each `subject`. They write, so none can be shrunk by replay. */
export function casesOf<Case>(subject: string, count: number, arbitrary: fc.Arbitrary<Case>): Case[] {
  return fc.sample(fc.noBias(arbitrary), { seed: fc.hash(`${SEED} ${subject}`), numRuns: count * TIMES });
}

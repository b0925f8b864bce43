export type Step = (round: number) => Promise<unknown>;

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? Number.NaN;
}

/** The median milliseconds of each step. They take turns, so that a busy moment slows them all alike. */
export async function medians<Name extends string>(
  steps: Record<Name, Step>,
  rounds: number,
): Promise<Record<Name, number>> {
  const runs = Object.entries<Step>(steps).map(([name, step]) => ({ name, step, times: [] as number[] }));
  const warmUp = Math.ceil(rounds / 2);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const { step, times } of runs) {
      const start = performance.now();
      await step(round);
      if (round >= warmUp) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** One line of the report: a time, what it is held against, and the greatest ratio that meets the target. */
export function report(
  measure: string,
  ms: number,
  base: { name: string; ms: number },
  target?: number,
): void {
  const ratio = ms / base.ms;
  const verdict = target === undefined ? '' : `  target ${target}×: ${ratio <= target ? 'met' : 'MISSED'}`;
  console.log(
    `${measure.padEnd(46)}${ms.toFixed(2).padStart(7)} ms  ${ratio.toFixed(2).padStart(5)}× ${base.name} (${base.ms.toFixed(2)} ms)${verdict}`,
  );
}

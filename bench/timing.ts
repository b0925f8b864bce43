export type Step = (round: number) => Promise<unknown>;

export function percentile(times: number[], percent: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil((times.length * percent) / 100) - 1] ?? Number.NaN;
}

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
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
      const ms = await timeOf(() => step(round));
      if (round >= warmUp) times.push(ms);
    }
  }
  const pairs = runs.map(({ name, times }) => [name, percentile(times, 50)]);
  return Object.fromEntries(pairs) as Record<Name, number>;
}

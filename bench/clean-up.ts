const steps: (() => Promise<void>)[] = [];

export function atEnd(step: () => Promise<void>): void {
  steps.push(step);
}

export async function cleanUp(older = 0): Promise<void> {
  for (const step of steps.splice(older).toReversed()) await step();
}

/** Runs `work`, then stops and removes what it started, newest first. */
export async function cleaningUp<Result>(work: () => Promise<Result>): Promise<Result> {
  const older = steps.length;
  try {
    return await work();
  } finally {
    await cleanUp(older);
  }
}

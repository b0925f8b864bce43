import { onWorker } from '../../workers/worker';
import type { Job, Jobs, Outcome } from './archive-worker';
import { UnfitBackup } from './unfit';

// Not the thread of the first backups, which a slow or hung second disk must not hold up.
const ask = onWorker<Job, Outcome>('archive-worker', new URL('./archive-worker.ts', import.meta.url));

/** Runs one of the worker's jobs, each of which takes its source file first. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  ...inputs: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const outcome = await ask({ name, inputs });
  if ('output' in outcome) return outcome.output as Awaited<ReturnType<Jobs[Name]>>;
  if (outcome.unfitness) throw new UnfitBackup(inputs[0], outcome.unfitness);
  throw Object.assign(new Error(outcome.cause), { code: outcome.code });
}

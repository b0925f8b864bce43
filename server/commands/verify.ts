import { readSettings } from '../runtime/settings';
import { StartUpError } from '../runtime/start-up-error';
import { withExistingStorage } from '../runtime/storage';
import type { Invocation } from './command';
import { inPlaces, printDifferences } from './differences';

export async function verify({ env }: Invocation): Promise<void> {
  const differences = await withExistingStorage(readSettings(env), printDifferences);
  if (differences > 0) throw new StartUpError(`The books disagree ${inPlaces(differences)}.`);
  console.log('The books agree.');
}

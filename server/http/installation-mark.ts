import { installedAt } from '../db/installation';
import type { Db } from '../db/types';
import { digest } from './tokens';

/** On the health check's reply, so that the test of an address knows this installation from another. */
export const MARK_HEADER = 'x-installation';

export async function installationMark(db: Db): Promise<string> {
  return digest(await installedAt(db)).slice(0, 16);
}

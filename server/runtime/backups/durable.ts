import { open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';

async function flush(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

/** Windows and some network drives cannot flush a folder, and there the rename is as safe as they make it. */
export function flushFolder(path: string): Promise<void> {
  return flush(path, 'r').catch(() => undefined);
}

/** After a power cut, `target` is either what it was or the whole of `draft`. */
export async function moveIntoPlace(draft: string, target: string): Promise<void> {
  await flush(draft, 'r+');
  await rename(draft, target);
  await flushFolder(dirname(target));
}

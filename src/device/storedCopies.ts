import { type CopyKey, database, type Part } from './database';

/** Past this many, the parts are written again as one. */
const MAX_PARTS = 200;

function partsOf(key: CopyKey): IDBKeyRange {
  return IDBKeyRange.bound([...key, 0], [...key, Infinity]);
}

export async function readCopy(key: CopyKey): Promise<Part[]> {
  return (await database()).getAll('parts', partsOf(key));
}

/** Adds what came `after` a cursor. If what is stored ends elsewhere, as another tab may leave it, `whole` replaces it. */
export async function writeCopy(
  key: CopyKey,
  after: string | undefined,
  added: readonly Part[],
  whole: () => Part,
): Promise<void> {
  const tx = (await database()).transaction(['heads', 'parts'], 'readwrite');
  async function write(): Promise<void> {
    const [heads, parts] = [tx.objectStore('heads'), tx.objectStore('parts')];
    const head = await heads.get(key);
    const cursor = added.at(-1)?.cursor ?? '';
    if (head?.cursor === cursor) return;
    const start = head && head.cursor === after && head.parts + added.length <= MAX_PARTS ? head.parts : 0;
    const written = start === 0 ? [whole()] : added;
    if (start === 0) await parts.delete(partsOf(key));
    for (const [index, part] of written.entries()) await parts.put(part, [...key, start + index]);
    await heads.put({ cursor, parts: start + written.length }, key);
  }
  await Promise.all([write(), tx.done]);
}

/** Every account's but one. What is unsent always stays. */
export async function forgetCopies(keptUserId?: number): Promise<void> {
  const tx = (await database()).transaction(['heads', 'parts'], 'readwrite');
  const others = (await tx.objectStore('heads').getAllKeys()).filter(([userId]) => userId !== keptUserId);
  await Promise.all([
    ...others.flatMap((key) => [
      tx.objectStore('heads').delete(key),
      tx.objectStore('parts').delete(partsOf(key)),
    ]),
    tx.done,
  ]);
}

import { LIMITS } from './limits';
import { uniqueKey } from './text';

/** The first free one of "A-2", "A-3"… or for a name of "A (2)", "A (3)"…, so that people still know the record. */
export function numbered(text: string, form: 'code' | 'name', isTaken: (next: string) => boolean): string {
  for (let number = 2; ; number++) {
    const ending = form === 'name' ? ` (${number})` : `-${number}`;
    const next = text.slice(0, LIMITS.name - ending.length).toWellFormed() + ending;
    if (!isTaken(next)) return next;
  }
}

interface Named {
  id: number;
  name: string;
}

/** New names for those of `coming` whose names are among `present`. */
export function renamedNamesakes(coming: readonly Named[], present: readonly Named[]): Named[] {
  const keysOf = (some: readonly Named[]): Set<string> => new Set(some.map(({ name }) => uniqueKey(name)));
  const [taken, used] = [keysOf(present), keysOf([...coming, ...present])];
  return coming
    .filter(({ name }) => taken.has(uniqueKey(name)))
    .map(({ id, name }) => ({ id, name: numbered(name, 'name', (next) => used.has(uniqueKey(next))) }));
}

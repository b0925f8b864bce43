/** A yes or no as it is stored, since SQLite has no booleans. */
export type Flag = 0 | 1;

export function flag(value: unknown): Flag {
  return value ? 1 : 0;
}

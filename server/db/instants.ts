// An instant is stored as ISO text in UTC, which sorts alike on both databases.

export function now(): string {
  return new Date().toISOString();
}

export function ago(ms: number): string {
  return new Date(Date.now() - ms).toISOString();
}

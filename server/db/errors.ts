const FOREIGN_KEY_CODES = new Set(['SQLITE_CONSTRAINT_FOREIGNKEY', '23503']);

export function isForeignKeyViolation(error: unknown): boolean {
  return error instanceof Error && 'code' in error && FOREIGN_KEY_CODES.has(String(error.code));
}

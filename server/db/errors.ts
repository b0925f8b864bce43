const FOREIGN_KEY_CODES = new Set(['SQLITE_CONSTRAINT_FOREIGNKEY', '23503']);

// SQLite reports a quota or a limit on a file's size as a failed write, and only a full device as full.
// Its copy of a database tells no failed write from another failure of the disk.
const NO_ROOM_CODE = /^(SQLITE_(FULL|IOERR|IOERR_WRITE|IOERR_SHMSIZE)|53100|ENOSPC|EDQUOT|EFBIG)$/;

const READ_ONLY_CODE = /^(SQLITE_READONLY|25006|EROFS)/;
const DAMAGE_CODE = /^SQLITE_(CORRUPT|NOTADB)/;

/** Held by another program; stopping, starting or out of connections; not reached over the network. */
const UNAVAILABLE_CODE =
  /^(SQLITE_BUSY|57P0[123]|53300|0800\d|ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)/;
/** Any failure to connect, and the PostgreSQL driver's own errors, which have no code. */
const UNAVAILABLE_TEXT = /^connect E|^Connection terminated|is not queryable$|when trying to connect$/;

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function isForeignKeyViolation(error: unknown): boolean {
  return FOREIGN_KEY_CODES.has(codeOf(error));
}

export function isOutOfRoom(error: unknown): boolean {
  return NO_ROOM_CODE.test(codeOf(error));
}

export function isReadOnly(error: unknown): boolean {
  return READ_ONLY_CODE.test(codeOf(error));
}

export function isDamaged(error: unknown): boolean {
  return DAMAGE_CODE.test(codeOf(error));
}

/** A write that failed so may still have been committed, if only its answer was lost. */
export function isUnavailable(error: unknown): boolean {
  return (
    UNAVAILABLE_CODE.test(codeOf(error)) || (error instanceof Error && UNAVAILABLE_TEXT.test(error.message))
  );
}

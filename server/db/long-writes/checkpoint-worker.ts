import Sqlite from 'better-sqlite3';
import { answerCalls } from '../../workers/worker';

/** Copies the write-ahead log into the database, as far as its readers allow. It holds up no write. */
answerCalls(async (path: string): Promise<void> => {
  const file = new Sqlite(path, { fileMustExist: true });
  try {
    file.pragma('synchronous = FULL');
    file.pragma('wal_checkpoint(passive)');
  } finally {
    file.close();
  }
});

import { fileReader } from '../../../../intake/queue';
import type { ReadRequest, ReadResult } from './read-file';

export const readInTurn = fileReader<ReadRequest, ReadResult>(
  'import-worker',
  new URL('./import-worker.ts', import.meta.url),
);

import { LIMITS } from '../../domain/limits';
import { invalid, Refusal } from '../messages/refusals';
import { message } from '../messages/translate';
import { FILE_FAULTS } from '../sheets/table';
import type { Caller } from '../workers/worker';
import { onProcess, OverLimit } from '../workers/worker-process';

/** Files wait for their turn in memory. */
const MAX_WAITING_BYTES = 3 * LIMITS.importBytes;

let waitingBytes = 0;
let lastTurn: Promise<unknown> = Promise.resolve();

/** Reads files in a process of its own. All readers together read one at a time. */
export function fileReader<Request extends { file: Uint8Array }, Result>(
  name: string,
  source: URL,
): Caller<Request, Result> {
  const readApart = onProcess<Request, Result>(name, source, {
    megabytes: LIMITS.sheetMegabytes,
    seconds: LIMITS.sheetSeconds,
    isFrugal: true,
  });
  return async (request, signal) => {
    const size = request.file.length;
    if (waitingBytes + size > MAX_WAITING_BYTES)
      throw new Refusal(429, message('too_many_files', { megabytes: MAX_WAITING_BYTES / 2 ** 20 }));
    waitingBytes += size;
    const turn = lastTurn.then(() => readApart(request, signal));
    lastTurn = turn.catch(() => undefined);
    try {
      return await turn;
    } catch (error) {
      if (signal?.aborted) throw new Refusal(400, message('malformed_request'));
      throw error instanceof OverLimit
        ? invalid('file', 'file_takes_too_much', FILE_FAULTS.file_takes_too_much)
        : error;
    } finally {
      waitingBytes -= size;
    }
  };
}

import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { createQueues } from '../db/queues';
import type { Snapshot } from '../db/types';
import { Refusal } from '../messages/refusals';
import type { Actor, Meter } from './context';
import { giveWay } from './right-of-way';
import { asAttachment, type Call } from './route';
import { Spool } from './spool';
import { asTask } from './tasks';

/** With more rows, a file is made in its turn, and behind short calls. */
const MAX_SHORT_ROWS = 1_000;
const FULL_DISK_POLL_MS = 50;
const EXPORTING = { kind: 'export', endsWithCaller: true } as const;

const [ofAccount, ofAll] = [createQueues(1), createQueues(2)];

/** Where a download is written. */
export interface Outlet {
  add(bytes: Uint8Array): void;
  /** Every batch of rows passes through this, which counts them, and throws once the download has been given up. */
  paced<Row>(batches: AsyncIterable<Row[]> | Iterable<Row[]>): AsyncIterable<Row[]>;
}

export interface Download {
  name: string;
  /** Its media type. */
  type: string;
  /** Infinity where they are many, but not counted. */
  rows?: number;
  write(outlet: Outlet): Promise<void>;
}

type Open = (snapshot: Snapshot) => Promise<Download>;

function outletOf(file: Spool, meter: Meter, rest?: () => Promise<void>): Outlet {
  return {
    add: (bytes) => file.add(bytes),
    async *paced(batches) {
      for await (const rows of batches) {
        await rest?.();
        while (file.isFull && !meter.signal.aborted) await pause(FULL_DISK_POLL_MS);
        meter.advance(rows.length);
        yield rows;
        await rest?.();
      }
    },
  };
}

/** Each account makes one long file at a time, so that one who asks for thirty keeps no other waiting. */
function inTurn(actor: Actor, signal: AbortSignal, work: () => Promise<unknown>): Promise<unknown> {
  signal.throwIfAborted();
  const done = ofAccount(actor.id, () => ofAll('long', async () => signal.aborted || work()));
  return Promise.race([done, once(signal, 'abort')]).then(() => signal.throwIfAborted());
}

/**
 * Sends a file while it is being made, all from one snapshot, which ends without waiting for the reader. `open` reads
 * from it too, and may still refuse, since it comes before the first byte. Unless the file `isLong` for certain,
 * `open` is called again if it turns out to be.
 */
export function sendDownload(
  call: Call,
  actor: Actor,
  open: Open,
  { isLong = false } = {},
): Promise<Readable> {
  const { services, reply, request } = call;
  const file = new Spool(services.settings.DATA_DIR);
  let hasBegun = false;

  return new Promise((begin, refuse) => {
    /** Gives whether it was made. */
    function attempt(meter: Meter, asLong: boolean): Promise<boolean> {
      return services.database.snapshot(async (snapshot) => {
        meter.signal.throwIfAborted();
        const { name, type, rows = 0, write } = await open(snapshot);
        const mustWait = !asLong && rows > MAX_SHORT_ROWS;
        if (!hasBegun) asAttachment(reply, name, type);
        // Its caller learns at once that the file will come.
        if (mustWait) file.once('resume', () => reply.raw.flushHeaders());
        hasBegun = true;
        begin(file);
        if (mustWait) return false;
        meter.begin('working', Number.isFinite(rows) ? rows : 0);
        await write(outletOf(file, meter, asLong ? () => giveWay(reply) : undefined));
        return true;
      }, asLong);
    }

    asTask(call, actor, EXPORTING, async (meter) => {
      if (isLong || !(await attempt(meter, false)))
        await inTurn(actor, meter.signal, () => attempt(meter, true));
    }).then(
      () => file.end(),
      (error: Error) => {
        if (!hasBegun) return refuse(error);
        if (!(error instanceof Refusal)) request.log.error({ err: error }, 'export failed');
        file.destroy(error);
      },
    );
  });
}

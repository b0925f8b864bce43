import { sumBy } from '../../domain/arithmetic';
import type { Caller } from '../workers/worker';
import { onProcess } from '../workers/worker-process';
import type { PrintJob } from './jobs';
import type { Paper } from './paper';

// A job waits only for those of its own size, so a slip never waits for a sheet of labels.

const LIMITS = { megabytes: 2_048, seconds: 600 };

/** In rows of a table, each of which takes about a millisecond. */
const COSTS = { paper: 20, label: 3, shortJob: 100, middlingJob: 600 };

function printer(givesWay: boolean): Caller<PrintJob, Uint8Array> {
  return onProcess('print-worker', new URL('./print-worker.ts', import.meta.url), { ...LIMITS, givesWay });
}

const [short, middling, long] = [printer(false), printer(true), printer(true)];

function costOf(job: PrintJob): number {
  switch (job.kind) {
    case 'paper': {
      const papers = [job.paper, ...(job.followedBy ?? [])];
      return job.copies * sumBy(papers, ({ table }) => COSTS.paper + (table?.rows.length ?? 0));
    }
    case 'labels':
      return sumBy(job.labels, ({ copies }) => COSTS.label + copies / 2);
    case 'book':
      return sumBy(job.book.parts, ({ rows }) => COSTS.paper + rows.length);
    case 'picture':
      return COSTS.paper;
  }
}

/** `signal` stops any job but a short one, which ends sooner than its process would start again. */
export async function print(job: PrintJob, signal?: AbortSignal): Promise<Buffer> {
  const cost = costOf(job);
  if (cost <= COSTS.shortJob) return Buffer.from(await short(job));
  return Buffer.from(await (cost <= COSTS.middlingJob ? middling : long)(job, signal));
}

/** A short paper as a PNG, for a chat. */
export function printPicture(paper: Paper): Promise<Buffer> {
  return print({ kind: 'picture', paper });
}

/** A QR code as SVG. Its process is its own, so that a customer who pays waits for no paper. */
export const printQr = onProcess<string, string>(
  'qr-worker',
  new URL('./qr-worker.ts', import.meta.url),
  LIMITS,
);

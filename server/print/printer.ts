import { onWorker } from '../workers/worker';
import type { PrintJob } from './jobs';
import type { Paper } from './paper';

const run = onWorker<PrintJob, Uint8Array>('print-worker', new URL('./print-worker.ts', import.meta.url));

export async function print(job: PrintJob): Promise<Buffer> {
  return Buffer.from(await run(job));
}

/** A short paper as a PNG, for a chat. */
export async function printPicture(paper: Paper): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(await print({ kind: 'picture', paper }))
    .png()
    .toBuffer();
}

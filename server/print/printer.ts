import { onWorker } from '../runtime/worker';
import type { PrintJob } from './jobs';
import type { Paper } from './paper';

const run = onWorker<PrintJob, Uint8Array>('print-worker', new URL('./print-worker.ts', import.meta.url));

function withoutPictures(paper: Paper): Paper | null {
  const hasPaymentImage = paper.payment !== undefined && 'image' in paper.payment.source;
  if (!paper.letterhead.logo && !hasPaymentImage) return null;
  return {
    ...paper,
    letterhead: { ...paper.letterhead, logo: null },
    payment: hasPaymentImage ? undefined : paper.payment,
  };
}

export async function print(job: PrintJob): Promise<Buffer> {
  try {
    return Buffer.from(await run(job));
  } catch (error) {
    // An upload is checked by its header only. One that is damaged further in must not stop the shop printing.
    const paper = job.kind === 'paper' && withoutPictures(job.paper);
    if (!paper) throw error;
    return print({ ...job, paper });
  }
}

import { onWorker } from '../runtime/worker';
import type { PrintJob } from './jobs';
import type { Paper } from './paper';

const run = onWorker<PrintJob, Uint8Array>('print-worker', new URL('./print-worker.ts', import.meta.url));

/** The paper less its logo, its payment picture, or both. */
function withFewerPictures(paper: Paper): Paper[] {
  const hasPaymentImage = paper.payment !== undefined && 'image' in paper.payment.source;
  const withoutLogo = paper.letterhead.logo
    ? [{ ...paper, letterhead: { ...paper.letterhead, logo: null } }]
    : [];
  const withoutPayment = hasPaymentImage
    ? [paper, ...withoutLogo].map((rest) => ({ ...rest, payment: undefined }))
    : [];
  return [...withoutLogo, ...withoutPayment];
}

/** An upload is checked by its header only. One that is damaged further in must not stop the shop printing. */
export async function print(job: PrintJob): Promise<Buffer> {
  const fallbacks =
    job.kind === 'paper' ? withFewerPictures(job.paper).map((paper) => ({ ...job, paper })) : [];
  return Buffer.from(await fallbacks.reduce((earlier, next) => earlier.catch(() => run(next)), run(job)));
}

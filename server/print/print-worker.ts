import { answerCalls } from '../workers/worker';
import { withPrintableText } from './fonts';
import type { PrintJob } from './jobs';
import { layOutLabels } from './label-design';
import { LABELS_TITLE, labelsAsHtml, labelsAsPdf } from './label-output';
import { pageLayout } from './page-layout';
import { renderPdf } from './pdf';
import { pictureLayout } from './picture-layout';
import { rollLayout } from './roll-layout';
import { qrSvg } from './symbols';

answerCalls(async (job: PrintJob): Promise<Uint8Array> => {
  if (job.kind === 'qr') return Buffer.from(qrSvg(job.text));
  if (job.kind === 'labels') {
    const pages = layOutLabels(withPrintableText(job.labels), job.layout, job.symbol);
    return job.output === 'html'
      ? Buffer.from(labelsAsHtml(pages))
      : renderPdf(LABELS_TITLE, labelsAsPdf(pages));
  }
  const paper = withPrintableText(job.paper);
  if (job.kind === 'picture') return Buffer.from(pictureLayout(paper));
  const layout =
    job.format === 'tp80' ? rollLayout(paper, job.copies) : pageLayout(paper, job.format, job.copies);
  return renderPdf(paper.code ?? paper.title, layout);
});

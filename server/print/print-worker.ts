import { distinct } from '../../domain/collections';
import { answerCalls } from '../workers/worker';
import { bookLayout } from './book-layout';
import { withPrintableText } from './fonts';
import type { PrintJob } from './jobs';
import { layOutLabels } from './label-design';
import { labelsAsHtml, labelsAsPdf } from './label-output';
import { pageLayout } from './page-layout';
import type { Paper } from './paper';
import { renderPdf } from './pdf';
import { pictureLayout } from './picture-layout';
import { rollLayout } from './roll-layout';

/** A logo that is named is stored in the PDF once, however many papers show it. */
function sharingLogos(papers: Paper[]): { papers: Paper[]; images: Record<string, string> } {
  const logos = distinct(papers.flatMap(({ letterhead }) => letterhead.logo ?? []));
  const nameOf = (logo: string): string => `logo${logos.indexOf(logo)}`;
  return {
    images: Object.fromEntries(logos.map((logo) => [nameOf(logo), logo])),
    papers: papers.map(({ letterhead, ...paper }) => ({
      ...paper,
      letterhead: { ...letterhead, logo: letterhead.logo && nameOf(letterhead.logo) },
    })),
  };
}

async function asPng(svg: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg)).png().toBuffer();
}

answerCalls(async (job: PrintJob): Promise<Uint8Array> => {
  if (job.kind === 'book') return renderPdf(job.book.number, bookLayout(withPrintableText(job.book)));
  if (job.kind === 'labels') {
    const pages = layOutLabels(withPrintableText(job.labels), job.layout, job.symbol);
    return job.output === 'html' ? Buffer.from(labelsAsHtml(pages)) : labelsAsPdf(pages);
  }
  const paper = withPrintableText(job.paper);
  if (job.kind === 'picture') return asPng(pictureLayout(paper));
  const { format, copies, followedBy = [] } = job;
  const { papers, images } = sharingLogos([paper, ...withPrintableText(followedBy)]);
  const layout = format === 'tp80' ? rollLayout(papers, copies) : pageLayout(papers, format, copies);
  return renderPdf(paper.code ?? paper.title, { ...layout, images });
});

import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { z } from 'zod';
import { bookFileName } from '../../domain/book-form';
import { MAX_COPIES, PAPER_FORMATS, type PaperFormat } from '../../domain/printing';
import type { Access } from '../http/access';
import type { Context } from '../http/context';
import { Id } from '../http/fields';
import type { Naming } from '../http/record-routes';
import { accessOf, type Call, type Endpoint, readContext, type Route } from '../http/route';
import { dropIfStalled } from '../http/stalls';
import { asTask } from '../http/tasks';
import { found } from '../messages/refusals';
import type { PrintJob } from '../print/jobs';
import type { Paper } from '../print/paper';
import { print } from '../print/printer';

export const PDF = 'application/pdf';
export const HTML = 'text/html';

const PRINTING = { kind: 'print', endsWithCaller: true } as const;

function fileName(job: PrintJob): string {
  if (job.kind === 'book') return bookFileName(job.book);
  return job.kind === 'paper' ? (job.paper.code ?? 'sokho') : 'labels';
}

/** A POST that writes nothing, so an expired store may call it and an Idempotency-Key means nothing to it. */
export function printRoute<Body extends z.ZodType>(
  spec: Endpoint & Access & { body?: Body; response?: typeof PDF | typeof HTML },
  describe: (context: Context, call: Call<unknown, z.output<Body>>) => Promise<PrintJob>,
): Route {
  const { response = PDF } = spec;
  return {
    ...spec,
    method: 'POST',
    access: accessOf(spec),
    response,
    async handle(call, actor) {
      const { name, file } = await asTask(call, actor, PRINTING, async (meter) => {
        const context = { ...readContext(call.services, actor), meter };
        const job = await describe(context, call as Call<unknown, z.output<Body>>);
        meter.begin('working', 0);
        await yieldToOthers();
        return { name: fileName(job), file: await print(job, meter.signal) };
      });
      const disposition = `inline; filename="${name}.${response === PDF ? 'pdf' : 'html'}"`;
      return dropIfStalled(call.reply)
        .type(response === PDF ? PDF : `${HTML}; charset=utf-8`)
        .header('content-disposition', disposition)
        .send(file);
    },
  };
}

export const Printing = z.object({
  format: z.enum(PAPER_FORMATS).optional(),
  copies: z.int().min(1).max(MAX_COPIES).optional(),
});

export const OneDocument = Printing.extend({ id: Id });

/** A paper's route, once it is given its address. */
export function printed<Input extends z.output<typeof Printing>>(
  body: z.ZodType<Input>,
  describe: (context: Context, input: Input & { format: PaperFormat }) => Promise<Paper | Paper[]>,
  usualFormat: PaperFormat = 'a4',
): (route: Naming & Access) => Route {
  const summary = `The paper as a PDF, in the format \`${usualFormat}\` by default`;
  return (route) =>
    printRoute({ ...route, summary, body }, async (context, call) => {
      const { format = usualFormat, copies = 1 } = call.body;
      const [paper, ...followedBy] = [await describe(context, { ...call.body, format })].flat();
      return { kind: 'paper', format, copies, paper: found(paper), followedBy };
    });
}

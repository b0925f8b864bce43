import { PassThrough } from 'node:stream';
import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import type { Progress } from '../../../../domain/tasks';
import { type Access, createOrUpdate } from '../../../http/access';
import type { Actor } from '../../../http/context';
import { errorReply } from '../../../http/error-handler';
import { templateRoute } from '../../../http/export';
import type { Column } from '../../../http/workbook';
import { listRoute } from '../../../http/list-routes';
import { serialize } from '../../../http/costs';
import { type Call, readContext, type Route, writeRoute } from '../../../http/route';
import { peekAtStore } from '../../../http/scope';
import { asTask } from '../../../http/tasks';
import type { Label } from '../../../../locales';
import { message, translate } from '../../../messages/translate';
import type { Format } from '../../../intake/fields';
import { FORMATS } from './intake/formats';
import { type Importer, runImport } from './run';
import { ImportProgress, ImportRefusal, type ImportRequest, importRequest, ImportResult } from './schema';
import { AREAS } from './subjects';
import { importList, PastImport } from './undoing/history';
import { sizeOfUndoing, undoImport } from './undo';

const LINES_OF_JSON = 'application/x-ndjson';

const Response = z.object({ data: ImportResult, message: z.string() });
const ProgressLine = z.union([
  z.object({ progress: ImportProgress }),
  z.object({ status: z.number(), body: z.union([Response, ImportRefusal]) }),
]);

type Work = (report: (progress: Progress) => void) => Promise<object>;

/** Progress in the reply itself also keeps a proxy from giving up on it. */
function withProgress({ request, reply, services }: Call, actor: Actor, work: Work): PassThrough {
  const lines = new PassThrough();
  const send = (line: object): void => void (lines.writable && lines.write(`${serialize(line, actor)}\n`));
  services.background.run(async () => {
    const outcome = await work((progress) => send({ progress })).then(
      (body) => ({ status: 200, body }),
      (error: unknown) => errorReply(error, request),
    );
    send(outcome);
    lines.end();
  });
  reply.type(LINES_OF_JSON).header('x-accel-buffering', 'no');
  return lines;
}

interface Declaration extends Importer {
  path: string;
  /** As in `importProducts`. */
  name: string;
  /** The template's columns. */
  template: Label[];
}

export function routesOf(importer: Declaration): Route[] {
  const { subject, path, name, template } = importer;
  const area = AREAS[subject];
  const access: Access = { permission: createOrUpdate(area) };
  const { fields }: Format = FORMATS[subject];
  // In a column of text, Excel keeps the leading 0 of a typed phone and every digit of a barcode.
  const columns = template.map((field): Column<never> => [
    field,
    fields[field]?.numbers ? 'number' : 'text',
    () => null,
  ]);
  return [
    {
      method: 'POST',
      path,
      name: `import${name}`,
      summary: 'Create and update from xlsx, xls or CSV: all or nothing',
      access,
      body: importRequest(FORMATS[subject]),
      multipart: true,
      maxFileBytes: LIMITS.importBytes,
      response: Response,
      otherResponses: { [LINES_OF_JSON]: ProgressLine },
      refusal: ImportRefusal,
      async handle(untyped: Call, actor: Actor) {
        const call = untyped as Call<unknown, ImportRequest>;
        const context = readContext(call.services, actor);
        const store = await peekAtStore(context, call.body.store_id ?? undefined);
        const work: Work = async (onProgress) => ({
          // The screen drops a trial whenever a choice changes. An import itself goes on, though its reply is lost.
          data: await asTask(
            call,
            actor,
            { kind: 'import', endsWithCaller: Boolean(call.body.dry_run), onProgress },
            (meter) => runImport(importer, { context, store, meter }, call),
          ),
          message: translate(call.language, message('success')),
        });
        return call.request.headers.accept?.includes(LINES_OF_JSON)
          ? withProgress(call, actor, work)
          : work(() => undefined);
      },
    },
    templateRoute(
      {
        path: `${path}/template`,
        name: `get${name}Template`,
        summary: 'An empty sheet to fill in, as xlsx',
        ...access,
      },
      { title: subject, columns },
    ),
    listRoute(
      {
        path: `${path}/history`,
        name: `list${name}Imports`,
        summary: 'A page of the imports that changed something',
        ...access,
      },
      importList(subject),
    ),
    writeRoute(
      {
        method: 'POST',
        path: `${path}/undo/:id`,
        name: `undo${name}Import`,
        summary: 'Delete what an import added and put back what it changed, while nothing has used it',
        permission: `${area}-delete`,
        data: PastImport,
        task: 'undo_import',
        long: (context, { id }) => sizeOfUndoing(context, subject, id),
      },
      (context, { id }) => undoImport(context, subject, id),
    ),
  ];
}

import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { z } from 'zod';
import { today } from '../../../../domain/dates';
import { orZero } from '../../../db/expressions';
import { can, demand } from '../../../http/access';
import { storesBeside } from '../../../http/business-scope';
import type { Context, Meter } from '../../../http/context';
import { onlyOnce } from '../../../http/idempotency';
import type { Call } from '../../../http/route';
import { lockStore, type StoreRules } from '../../../http/scope';
import { forbidden, Refusal } from '../../../messages/refusals';
import { label } from '../../../messages/translate';
import { checkDate } from '../../../documents';
import { FORMATS } from './intake/formats';
import { readInTurn } from './intake/queue';
import type { Notes } from '../../../intake/notes';
import { inBatches } from '../../../intake/pace';
import type { Job, Plan } from './plan';
import { type ImportLayout, type ImportRequest, ImportResult } from './schema';
import { AREAS, type Subject } from './subjects';
import type { LeftOut } from './totals';
import { journalled } from './undoing/journal';
import { sheetRequestOf } from '../../../intake/schema';
import { badRows, describeLayout, describeWarnings, faultyFile } from '../../../intake/wording';

export interface Importer {
  subject: Subject;
  /** Takes the rows as the subject's format reads them. */
  plan(job: Job, rows: { row: number }[]): Promise<Plan>;
}

type ImportCall = Call<unknown, ImportRequest>;
type UploadCall = Call<unknown, Omit<ImportRequest, 'date' | 'vat' | 'matches'>>;
type Result = z.output<typeof ImportResult>;

export interface ReadFile extends Notes {
  rows: { row: number }[];
  layout: ImportLayout;
  left_out: LeftOut[];
}

export async function readUpload(
  subject: keyof typeof FORMATS,
  { body, language }: UploadCall,
  meter?: Meter,
): Promise<ReadFile> {
  meter?.begin('reading', 0);
  const request = {
    ...sheetRequestOf(body),
    subject,
    branch: body.branch || undefined,
    hidden_rows: Boolean(body.hidden_rows),
  };
  const result = await readInTurn(request, meter?.signal);
  if ('faults' in result) throw faultyFile(language, FORMATS[subject], result);
  const rows: ReadFile['rows'] = [];
  await inBatches(result.batches, ([json = '[]']) => void rows.push(...JSON.parse(String(json))), {
    size: 1,
  });
  const { problems, warnings, left_out, layout } = result;
  return { problems, warnings, left_out, rows, layout: describeLayout(language, FORMATS[subject], layout) };
}

/** A plan that the caller may carry out, or a refusal. */
async function check(importer: Importer, job: Job, file: ReadFile, { language }: ImportCall): Promise<Plan> {
  const { actor } = job.context;
  job.meter.begin('checking', 0);
  const plan = await importer.plan(job, file.rows);
  const problems = [...file.problems, ...plan.problems];
  if (problems.length > 0) throw badRows(language, problems).with({ near_matches: plan.near_matches });

  if (plan.created > 0) demand(actor, `${AREAS[importer.subject]}-create`);
  if (plan.updated > 0) demand(actor, `${AREAS[importer.subject]}-update`);
  const lacking = plan.needs.find(([permission]) => !can(actor, permission));
  if (lacking) throw forbidden('column_needs_permission', { label: label(language, lacking[1]) });
  if (plan.opening.count > 0) checkDate([job.store], job.date);
  return plan;
}

function resultOf(
  plan: Plan,
  file: ReadFile,
  { language }: ImportCall,
  import_id: number | null = null,
): Result {
  const warnings = describeWarnings(language, [...file.warnings, ...plan.warnings]);
  return ImportResult.parse({
    ...plan,
    import_id,
    warnings,
    left_out: [...file.left_out, ...plan.left_out],
    layout: file.layout,
  });
}

/** Every write leaves a line in a store's audit trail, so the business's newest tells whether a plan still holds. */
async function lastChange({ db }: Context, storeId: number): Promise<number> {
  const { id } = await db
    .selectFrom('stores as s')
    .select(orZero(sql`max((select max(id) from audit_trail where store_id = s.id))`).as('id'))
    .where('s.id', 'in', storesBeside(storeId))
    .executeTakeFirstOrThrow();
  return id;
}

async function carryOut(importer: Importer, job: Job, file: ReadFile, call: ImportCall): Promise<Result> {
  const { body, request, services } = call;
  let seen = await lastChange(job.context, job.store.id);
  let plan = await check(importer, job, file, call);
  if (body.dry_run) return resultOf(plan, file, call);

  const key = request.headers['idempotency-key'];
  const keyed = key && {
    key: String(key),
    path: request.url,
    body: { ...body, file: createHash('sha256').update(body.file).digest('hex') },
  };
  return services.database.write(
    (db) => {
      const context = { ...job.context, db };
      async function write(): Promise<Result> {
        const locked = { ...job, context, store: await lockStore(context, job.store.id) };
        // Sales go on meanwhile, so a plan holds only if it was made while all that it relies on was reserved.
        await plan.reserve(context);
        do {
          const latest = await lastChange(context, job.store.id);
          if (latest === seen) break;
          seen = latest;
          plan = await check(importer, locked, file, call);
        } while ((await plan.reserve(context)) > 0);
        const { created, updated } = plan;
        const about = {
          store_id: job.store.id,
          subject: importer.subject,
          file_name: body.file_name ?? null,
          date: job.date,
          created,
          updated,
        };
        const id = await journalled(context, about, (journal) => plan.write({ ...locked, journal }));
        job.meter.signal.throwIfAborted();
        return resultOf(plan, file, call, id);
      }
      return keyed ? (onlyOnce(context, keyed, write) as Promise<Result>) : write();
    },
    job.store.business_id,
    { storeId: job.store.id, records: file.rows.length, admitsSales: true },
  );
}

/** Reads and checks with no lock, then writes all or nothing. */
export async function runImport(
  importer: Importer,
  { context, store, meter }: { context: Context; store: StoreRules; meter: Meter },
  call: ImportCall,
): Promise<Result> {
  const { date, vat, matches } = call.body;
  const file = await readUpload(importer.subject, call, meter);
  try {
    return await carryOut(
      importer,
      { context, store, meter, date: date ?? today(), vat: vat ?? store.default_vat, matches: matches ?? {} },
      file,
      call,
    );
  } catch (error) {
    // Whatever is wrong, the screen can still show the columns.
    throw error instanceof Refusal ? error.with({ layout: file.layout }) : error;
  }
}

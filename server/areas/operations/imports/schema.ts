import { z } from 'zod';
import { LEFT_OUT_REASONS } from '../../../../domain/imports';
import { LIMITS } from '../../../../domain/limits';
import { TASK_STAGES } from '../../../../domain/tasks';
import {
  clearable,
  DayText,
  FlagField,
  fromText,
  Id,
  IdText,
  requiredText,
  VatRate,
} from '../../../http/fields';
import { ErrorReply, out } from '../../../http/replies';
import { byNumber, LAYOUT, sheetFields, Warnings } from '../../../intake/schema';
import type { Format } from '../../../intake/fields';

export function importRequest(format: Format) {
  return z.object({
    ...sheetFields(format),
    file_name: clearable(requiredText()).meta({ description: 'For the list of past imports' }),
    store_id: clearable(IdText),
    dry_run: clearable(FlagField).meta({ description: 'Check and count, but write nothing' }),
    date: clearable(DayText).meta({ description: 'Of the opening entries; today by default' }),
    vat: clearable(fromText(VatRate)).meta({
      description: "For new products that the file gives no rate; the store's by default",
    }),
    branch: z
      .string()
      .max(LIMITS.name)
      .optional()
      .meta({ description: 'Whose stock to take; the first by default' }),
    hidden_rows: clearable(FlagField).meta({ description: 'Import hidden rows too' }),
    matches: clearable(byNumber(Id)).meta({
      description:
        'Answers to `near_matches` as JSON, by row: an id, or null for a new record: `{"2": 17, "5": null}`',
    }),
  });
}
export type ImportRequest = z.output<ReturnType<typeof importRequest>>;

/** Of that request, what every import takes. */
export const UPLOAD_FIELDS = {
  file: true,
  sheet: true,
  header_row: true,
  mapping: true,
  hidden_rows: true,
  store_id: true,
  dry_run: true,
} as const;

export const ImportLayout = z
  .object({
    ...LAYOUT,
    hidden_row_count: out.count,
    branches: z.array(out.text),
    branch: out.maybeText,
  })
  .meta({ id: 'ImportLayout' });
export type ImportLayout = z.output<typeof ImportLayout>;

const TOTALS = {
  stock_quantity: out.quantity.optional(),
  stock_value: out.cost,
  total_debt: out.money.optional(),
};

const NearMatch = z
  .object({
    row: out.count,
    name: out.text,
    detail: out.text,
    candidates: z.array(z.object({ id: out.id, code: out.text, name: out.text, detail: out.text })),
  })
  .meta({ id: 'ImportNearMatch', description: 'A row that may be a stored record, answered or not' });

export const ImportResult = z
  .object({
    import_id: out.maybeNumber.meta({ description: 'For undoing it. Null if nothing was changed' }),
    created: out.count,
    updated: out.count.meta({ description: 'Records that the store already had' }),
    warnings: Warnings,
    totals: z.object(TOTALS).meta({ description: 'Of the rows that are imported' }),
    left_out: z
      .array(
        z.object({
          reason: z.enum(LEFT_OUT_REASONS),
          branch: out.text.optional(),
          row_count: out.count,
          ...TOTALS,
        }),
      )
      .meta({ description: 'With `totals`, these add up to the file, to compare with the old program' }),
    near_matches: z.array(NearMatch),
    opening: z
      .object({ count: out.count, ...TOTALS })
      .meta({ description: 'The opening entries that this import posts' }),
    price_lists: z
      .array(z.object({ name: out.text, is_new: z.boolean(), row_count: out.count }))
      .optional()
      .meta({ description: "The lists that a product file's further price columns fill" }),
    layout: ImportLayout,
  })
  .meta({ id: 'ImportResult' });

export const ImportRefusal = ErrorReply.extend({
  rows: z
    .array(
      z.object({
        row: out.count,
        message: out.text,
        is_question: z
          .literal(true)
          .optional()
          .meta({ description: 'Only an answer in `matches` is lacking' }),
      }),
    )
    .optional(),
  near_matches: z.array(NearMatch).optional(),
  layout: ImportLayout.optional().meta({ description: 'Whenever the file could be opened' }),
}).meta({ id: 'ImportRefusal' });

export const ImportProgress = z
  .object({
    stage: z.enum(TASK_STAGES),
    done: out.count,
    total: out.count.meta({ description: '0 while unknown' }),
  })
  .meta({ id: 'ImportProgress' });

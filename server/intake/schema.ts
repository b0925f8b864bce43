import { z } from 'zod';
import { LIMITS } from '../../domain/limits';
import { clearable, fromText } from '../http/fields';
import { out } from '../http/replies';
import { MAX_SHEET_ROWS } from '../sheets/xlsx-writer';
import type { Format } from './fields';
import type { SheetRequest } from './layout';

/** JSON in a form's field, by the number of a row or column. */
export function byNumber<Value extends z.ZodType>(value: Value) {
  return z
    .string()
    .transform((text): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        return text;
      }
    })
    .pipe(z.record(z.string().regex(/^\d+$/), value.nullable()));
}

/** The fields of any form that sends a sheet. */
export function sheetFields(format: Format) {
  return {
    file: z
      .custom<Buffer>(Buffer.isBuffer, { params: { key: 'required_choice' } })
      .meta({ type: 'string', format: 'binary', description: 'xlsx, xls or CSV' }),
    sheet: z.string().max(LIMITS.name).optional().meta({ description: 'Its name; detected by default' }),
    header_row: clearable(fromText(z.int().min(0).max(MAX_SHEET_ROWS))).meta({
      description: 'Its number, or 0 for none; detected by default',
    }),
    mapping: clearable(byNumber(z.enum(Object.keys(format.fields)))).meta({
      description: 'Corrections as JSON, by column index: `{"0": "product_code", "3": null}`',
    }),
  };
}

export function sheetRequestOf(form: z.output<z.ZodObject<ReturnType<typeof sheetFields>>>): SheetRequest {
  const { file, sheet, header_row, mapping } = form;
  return {
    file,
    sheet: sheet || undefined,
    header_row: header_row ?? undefined,
    mapping: mapping ?? undefined,
  };
}

export const LAYOUT = {
  sheets: z.array(out.text),
  sheet: out.text,
  header_row: out.count,
  row_count: out.count,
  columns: z.array(
    z.object({
      index: out.count,
      letter: out.text,
      heading: out.text,
      samples: z.array(out.text),
      branch: out.maybeText,
      field: out.maybeText,
    }),
  ),
  fields: z.array(
    z.object({
      name: out.text,
      label: out.text,
      required: z.boolean(),
      joins: z.boolean().meta({ description: 'Takes any number of columns' }),
    }),
  ),
};

export const Warnings = z.array(z.object({ row: out.maybeNumber, message: out.text }));

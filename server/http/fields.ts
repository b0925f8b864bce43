import { z } from 'zod';
import { isDay } from '../../domain/dates';
import { LIMITS } from '../../domain/limits';
import { hasThreeDecimalsAtMost, toMilli } from '../../domain/quantity';
import { cleanText } from '../../domain/text';
import { VAT_NOT_SUBJECT } from '../../domain/totals';
import { type Flag, flag } from '../db/flag';
import type { MessageKey } from '../../locales';

// The fields of requests. Each turns the wire's form into the server's: clean text, thousandths, 0 or 1.

/** Names the message of a failed `refine`. */
export function refusedWith(key: MessageKey): { params: { key: MessageKey } } {
  return { params: { key } };
}

const emptyAsNull = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() === '' ? null : value;

/** May be left out, or cleared with null or an empty string. */
export function clearable<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess(emptyAsNull, schema.nullable()).optional();
}

/** A number that a query string or a multipart form carries as text. */
export function fromText<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value),
    schema,
  );
}

export function anyText(max: number = LIMITS.name): z.ZodString {
  return z.string().overwrite(cleanText).max(max);
}

export function requiredText(max: number = LIMITS.name): z.ZodString {
  return anyText(max).min(1);
}

export function optionalText(max: number = LIMITS.name) {
  return clearable(anyText(max));
}

export const Note = optionalText(LIMITS.note);
export const Email = requiredText().refine(
  (text) => text === '' || z.regexes.email.test(text),
  refusedWith('invalid_email'),
);
export const NewPassword = z.string().min(LIMITS.passwordMin).max(LIMITS.passwordMax);
export const DayText = z.string().refine(isDay, refusedWith('invalid_date')).meta({ format: 'date' });

export const Id = z.int().min(0);
export const IdText = fromText(Id);
export const ClientId = z
  .guid()
  .toLowerCase()
  .meta({ description: 'A UUID that the device has made for it' });

export const Amount = z
  .int()
  .min(0)
  .max(LIMITS.money - 1);
export const PositiveAmount = Amount.min(1);
export const VatRate = z.int().min(VAT_NOT_SUBJECT).max(100);

const Decimal = z.number().max(LIMITS.quantity).refine(hasThreeDecimalsAtMost, refusedWith('three_decimals'));
export const Quantity = Decimal.positive().transform(toMilli);
export const QuantityOrZero = Decimal.min(0).transform(toMilli);
/** In thousandths. */
export const Percent = z.number().max(100).pipe(QuantityOrZero);

const FLAG_WORDS: Record<string, Flag> = { 0: 0, 1: 1, false: 0, true: 1 };
export const FlagField = z
  .preprocess(
    (value) => (typeof value === 'string' ? (FLAG_WORDS[value] ?? value) : value),
    z.union([z.literal([0, 1]), z.boolean()]),
  )
  .transform(flag);

/** Looks no further than the limit, so that an oversized list is refused quickly. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  { min = 1, max = LIMITS.lines }: { min?: number; max?: number } = {},
) {
  return z.preprocess(
    (value) => (Array.isArray(value) ? value.slice(0, max + 1) : value),
    z.array(item).min(min).max(max),
  );
}

/** In a query, separated by commas. */
export const IdList = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(',') : value),
  listOf(IdText, { max: 1_000 }),
);

export const Ids = z.object({ ids: listOf(Id) });

/** For a call that creates without an `id` and updates with one: only creating needs these fields. */
export function requiredToCreate<Schema extends z.ZodObject>(
  schema: Schema,
  fields: readonly (keyof z.output<Schema> & string)[],
): Schema {
  return fields
    .reduce(
      (refined, field) =>
        refined.refine((value) => value.id !== undefined || value[field] !== undefined, {
          ...refusedWith('required'),
          path: [field],
          // Runs even when other fields failed, so that a form shows all its errors at once.
          when: ({ value }) => typeof value === 'object' && value !== null,
        }),
      schema,
    )
    .meta({ 'x-required-to-create': fields });
}

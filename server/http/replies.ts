import { z } from 'zod';
import { fromMilli } from '../../domain/quantity';

// The fields of replies. A reply holds only what its schema names, so no stored secret can leak.

export const COST_MARK = 'x-cost';

export const out = {
  id: z.number(),
  text: z.string(),
  maybeText: z.string().nullable(),
  maybeNumber: z.number().nullable(),
  count: z.number(),
  money: z.number().meta({ description: 'Whole đồng' }),
  cost: z
    .number()
    .optional()
    .meta({ description: 'Whole đồng; left out without `cost-list`', [COST_MARK]: true }),
  quantity: z.number().transform(fromMilli).pipe(z.number()),
  flag: z.literal([0, 1]),
  yesNo: z.number().transform(Boolean).pipe(z.boolean()),
  day: z.string().meta({ format: 'date' }),
  instant: z.string().meta({ format: 'date-time' }),
};

export const Named = z.object({ id: out.id, name: out.text }).meta({ id: 'Named' });

export function named(id: number | null, name: string | null): z.input<typeof Named> | null {
  return id === null || name === null ? null : { id, name };
}

export const PageMeta = z
  .object({
    from: out.maybeNumber,
    to: out.maybeNumber,
    total: out.count,
    current_page: out.count,
    last_page: out.count,
    counts: z.record(z.string(), out.count).optional().meta({ description: 'With `count_by`' }),
  })
  .meta({ id: 'PageMeta' });

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ data: z.array(item), meta: PageMeta });
}

export const ErrorReply = z
  .object({
    message: out.text,
    errors: z.record(z.string(), z.array(out.text)).optional(),
    request_id: out.text
      .optional()
      .meta({ description: 'With a fault of the server: finds its line in the log' }),
  })
  .meta({ id: 'Error' });

import { z } from 'zod';
import { clockTime, isClockTime } from '../../domain/dates';
import { LIMITS } from '../../domain/limits';
import { cleanText } from '../../domain/text';

const key = z.string().min(1).max(LIMITS.name);

function text(max: number) {
  return z
    .string()
    .nullish()
    .transform((given) =>
      cleanText(given ?? '')
        .slice(0, max)
        .toWellFormed(),
    );
}

/** Null for what is no whole number of đồng within the limit. */
const dong = z
  .union([z.number(), z.string().regex(/^-?\d+(\.\d+)?$/), z.literal(''), z.null()])
  .default(0)
  .transform(Number)
  .pipe(z.int().gt(-LIMITS.money).lt(LIMITS.money))
  .transform((whole): number | null => whole)
  .catch(null);

const wallClock = z
  .union([z.iso.datetime({ offset: true }).transform(clockTime), z.string()])
  .refine(isClockTime);

export const Account = z
  .object({ account_number: key, bank_short_name: text(LIMITS.name) })
  .transform(({ account_number, bank_short_name }) => ({ account_number, bank_name: bank_short_name }));
export type Account = z.output<typeof Account>;

export const Transfer = z
  .object({
    id: key,
    transaction_date: wallClock,
    account_number: key,
    bank_brand_name: text(LIMITS.name),
    transfer_type: z.enum(['in', 'out']),
    amount_in: dong,
    amount_out: dong,
    accumulated: dong,
    transaction_content: text(LIMITS.note),
    reference_number: text(LIMITS.name),
  })
  .transform((row) => {
    const [size, other] =
      row.transfer_type === 'in' ? [row.amount_in, row.amount_out] : [row.amount_out, row.amount_in];
    const time = row.transaction_date.slice(11, 16);
    const isSound = size !== null && size >= 0 && other === 0;
    return {
      feed_id: row.id,
      account_number: row.account_number,
      bank_name: row.bank_brand_name,
      date: row.transaction_date.slice(0, 10),
      // Midnight stands for a bank that gives only the day.
      time: time === '00:00' ? null : time,
      // Left to the reader to refuse, so that an account in dollars does not stop the others.
      amount: isSound ? (row.transfer_type === 'in' ? size : -size) : null,
      note: row.transaction_content,
      reference: row.reference_number || null,
      // 0 stands for a bank that gives none.
      balance: row.accumulated || null,
    };
  });
export type Transfer = z.output<typeof Transfer>;

export interface Page<Item> {
  items: Item[];
  hasMore: boolean;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z
    .object({ data: z.array(item), meta: z.object({ pagination: z.object({ has_more: z.boolean() }) }) })
    .transform(({ data, meta }) => ({ items: data, hasMore: meta.pagination.has_more && data.length > 0 }));
}

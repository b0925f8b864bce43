import { z } from 'zod';
import { distinct } from '../../domain/collections';
import { formatDay, today } from '../../domain/dates';
import { formatMoney } from '../../domain/money';
import type { MessageKey } from '../../locales';
import type { DayRange } from '../db/expressions';
import type { Context } from '../http/context';
import { DayText } from '../http/fields';
import type { DateFilters } from '../http/list';
import { chosenStore, inScope } from '../http/scope';
import { invalid } from '../messages/refusals';
import type { Paper } from '../print/paper';
import { issuerOf } from './issuer';

// What the papers of a period share.

export const REPORT_SIGNERS = ['Người lập biểu', 'Kế toán trưởng', 'Giám đốc'];

export const MAX_PRINTED_ROWS = 5_000;

export const PeriodInput = z
  .object({ startDate: DayText.optional(), endDate: DayText.optional() })
  .optional();

export function periodFilters(date: z.output<typeof PeriodInput>): DateFilters {
  return { 'date[startDate]': date?.startDate, 'date[endDate]': date?.endDate };
}

export function periodText({ start, end = today() }: DayRange): string {
  return `${start ? `từ ${formatDay(start)} ` : ''}đến ${formatDay(end)}`;
}

/** Refuses, at `field`, more rows than a paper takes. */
export async function rowsToPrint<Row>(
  query: { limit(most: number): { execute(): Promise<Row[]> } },
  field: string,
  refusal: MessageKey = 'max_items',
): Promise<Row[]> {
  const rows = await query.limit(MAX_PRINTED_ROWS + 1).execute();
  if (rows.length > MAX_PRINTED_ROWS) throw invalid(field, refusal, { max: formatMoney(MAX_PRINTED_ROWS) });
  return rows;
}

/** The letterhead of a report, and the period and the stores that it covers. */
export async function reportHeading(
  { db, actor }: Context,
  storeId: number | undefined,
  range: DayRange,
): Promise<Pick<Paper, 'letterhead' | 'facts'>> {
  const stores = await db
    .selectFrom('stores')
    .select('name')
    .where(inScope(actor, 'id', storeId))
    .orderBy('id')
    .execute();
  if (stores.length === 0) throw invalid('store_id', 'unknown_choice');
  return {
    letterhead: (await issuerOf(db, chosenStore(actor, storeId))).letterhead,
    facts: [
      { label: 'Kỳ báo cáo', value: periodText(range), strong: true },
      { label: 'Cửa hàng', value: distinct(stores.map(({ name }) => name)).join(', ') },
    ],
  };
}

import { z } from 'zod';
import { daysUpTo, yearUpTo } from '../../../../domain/activity';
import { sumBy } from '../../../../domain/arithmetic';
import { bucketsOf, type Span } from '../../../../domain/comparison';
import { addDays, type Day, today } from '../../../../domain/dates';
import { out } from '../../../http/replies';

/** Some figures for each span of days that a record's page shows. */
export function trendOf<Shape extends z.ZodRawShape>(figures: Shape) {
  const span = z.object({ start: out.day, end: out.day, ...figures });
  return z.object({
    recent: span.meta({ description: 'The last 30 days' }),
    before: span.meta({ description: 'The 30 days before them' }),
    by_month: z.array(span).meta({ description: 'The last 12 months, oldest first' }),
  });
}

interface Trend<Figures> {
  recent: Span & Figures;
  before: Span & Figures;
  by_month: (Span & Figures)[];
}

export async function loadTrend<Figures>(
  figuresIn: (days: Span) => Figures | Promise<Figures>,
): Promise<Trend<Figures>> {
  const over = async (days: Span): Promise<Span & Figures> => ({ ...days, ...(await figuresIn(days)) });
  const recent = await over(daysUpTo(today()));
  const by_month = [];
  for (const month of bucketsOf(yearUpTo(today()), 'month')) by_month.push(await over(month));
  return { recent, before: await over(daysUpTo(addDays(recent.start, -1))), by_month };
}

export function sumIn(rows: readonly { date: Day; amount: number }[], { start, end }: Span): number {
  return sumBy(rows, ({ date, amount }) => (start <= date && date <= end ? amount : 0));
}

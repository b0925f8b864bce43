import { z } from 'zod';
import type { Context } from './context';
import { FlagField } from './fields';
import type { Filters, List } from './list';
import { countRows, shortcutFor, tallyFor } from './list-page';

type Value = string | number;
type Counted<Shape extends z.ZodRawShape> = Pick<List<Shape>, 'filters' | 'select' | 'tally' | 'shortcut'>;

function valuesOf(schema: unknown): readonly Value[] {
  if (schema === FlagField) return [0, 1];
  if (schema instanceof z.ZodEnum) return schema.options;
  if (schema instanceof z.ZodLiteral) return [...schema.values] as Value[];
  return schema instanceof z.ZodPipe ? valuesOf(schema.out) : [];
}

/** The filters that take one of a few values, or none. */
function choicesOf({ filters }: Pick<List, 'filters'>): Map<string, readonly Value[]> {
  return new Map(
    Object.entries(filters).flatMap(([name, schema]) => {
      const values = schema instanceof z.ZodOptional ? valuesOf(schema.unwrap()) : [];
      return values.length > 0 ? [[name, values]] : [];
    }),
  );
}

export function countByField(list: Pick<List, 'filters'>): z.ZodRawShape {
  const names = [...choicesOf(list).keys()];
  const description = 'Adds `meta.counts`: the total with each value of this filter, and as `all` without it';
  return names.length > 0 ? { count_by: z.enum(names).optional().meta({ description }) } : {};
}

export interface Counting {
  count_by?: string;
}

/** Whether the counts that are asked for must read rows, since no tally has them. */
export function countsRows<Shape extends z.ZodRawShape>(
  context: Context,
  list: Pick<List<Shape>, 'filters' | 'tally'>,
  query: Filters<Shape> & Counting,
): boolean {
  const { count_by } = query;
  if (count_by === undefined) return false;
  return !tallyFor(context, list, { ...query, [count_by]: choicesOf(list).get(count_by)?.[0] });
}

/** Each is counted as its own list would be, so values may overlap. `total` is that of the query itself. */
export async function loadCounts<Shape extends z.ZodRawShape>(
  context: Context,
  list: Counted<Shape>,
  query: Filters<Shape> & Counting,
  total: number,
): Promise<Record<string, number> | undefined> {
  const { count_by } = query;
  if (count_by === undefined) return undefined;
  const known = (await shortcutFor(context, list, query))?.counts?.[count_by];
  if (known) return known;
  const asked = (query as Record<string, unknown>)[count_by];
  const counts: Record<string, number> = {};
  for (const value of [undefined, ...(choicesOf(list).get(count_by) ?? [])])
    counts[value ?? 'all'] =
      value === asked ? total : await countRows(context, list, { ...query, [count_by]: value });
  return counts;
}

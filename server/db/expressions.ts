import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { addDays, type Day, startOfDay } from '../../domain/dates';
import { searchWords } from '../../domain/text';
import type { Flag } from './flag';

export type Condition = Expression<SqlBool>;
/** A column by its qualified name, or any expression. */
export type Operand = string | Expression<unknown>;

export const ALWAYS: Condition = sql<SqlBool>`true`;

export function operand(value: Operand): Expression<unknown> {
  return typeof value === 'string' ? sql.ref(value) : value;
}

export function allOf(conditions: readonly Condition[]): Condition {
  const real = conditions.filter((condition) => condition !== ALWAYS);
  return real.length === 0 ? ALWAYS : sql<SqlBool>`(${sql.join(real, sql` and `)})`;
}

/** A filter that was not given matches every row. */
export function filterBy(
  column: Operand,
  value: string | number | undefined,
  operator: '=' | '>=' | '<=' = '=',
): Condition {
  return value === undefined ? ALWAYS : sql<SqlBool>`${operand(column)} ${sql.raw(operator)} ${value}`;
}

export interface DayRange {
  start?: Day;
  end?: Day;
}

export function within(column: Operand, { start, end }: DayRange): Condition {
  return allOf([filterBy(column, start, '>='), filterBy(column, end, '<=')]);
}

/** Every typed word occurs in one of the folded columns. */
export function matches(query: string | undefined, ...columns: Operand[]): Condition {
  const perWord = searchWords(query ?? '').map((word) => {
    const pattern = `%${word.replace(/[\\%_]/g, '\\$&')}%`;
    const perColumn = columns.map((column) => sql`${operand(column)} like ${pattern} escape '\\'`);
    return sql<SqlBool>`(${sql.join(perColumn, sql` or `)})`;
  });
  return allOf(perWord);
}

/** A condition as a column of 0 or 1, which both databases read alike. */
export function flagOf(condition: Condition): RawBuilder<Flag> {
  return sql`(case when ${condition} then 1 else 0 end)`;
}

export function orZero(value: Operand): RawBuilder<number> {
  return sql<number>`coalesce(${operand(value)}, 0)`;
}

export function sumOf(value: Operand, only?: Condition): RawBuilder<number> {
  return orZero(only ? sql`sum(${operand(value)}) filter (where ${only})` : sql`sum(${operand(value)})`);
}

export function countOf(only?: Condition): RawBuilder<number> {
  return only ? sql<number>`count(*) filter (where ${only})` : sql<number>`count(*)`;
}

/** One column of the row that an id points to. Unlike a join, it costs a count nothing. */
export function lookUp<Value = string | null>(table: string, column: string, id: Operand): RawBuilder<Value> {
  return sql<Value>`(select ${sql.ref(`found.${column}`)} from ${sql.table(table)} as found where found.id = ${operand(id)})`;
}

/** In an upsert: the stored value plus the one being inserted. */
export function accumulated(table: string, column: string): RawBuilder<number> {
  return sql<number>`${sql.ref(`${table}.${column}`)} + ${sql.ref(`excluded.${column}`)}`;
}

/** Like `within`, for a column of instants. */
export function duringDays(column: Operand, { start, end }: DayRange): Condition {
  const lastInstant = end && new Date(startOfDay(addDays(end, 1)).getTime() - 1).toISOString();
  return within(column, { start: start && startOfDay(start).toISOString(), end: lastInstant });
}

/** The later of two days. Without `day` it is `least`, and without that null. */
export function laterOf(day: Operand, least: Operand): RawBuilder<Day> {
  return sql<Day>`(case when ${operand(day)} > ${operand(least)} then ${operand(day)} else ${operand(least)} end)`;
}

import { isDeepStrictEqual } from 'node:util';
import type { Compilable, CompiledQuery, Expression } from 'kysely';
import { connectionOf, type Grammar, type Manner } from './connection';
import type { Db } from './types';

// Building and compiling a query takes several times longer than SQLite takes to run it. The queries of a
// sale therefore compile once for each shape of their values: its keys, its list lengths, its booleans and
// what is undefined. PostgreSQL keeps their plans.

export const MAX_CACHED_VALUES = 500;
const MAX_CACHED_SHAPES = 100;
/** The widest row. Further rows of a list are built like its first. */
const MAX_PROBED_SLOTS = 40;

/** What a builder gets: the shape of its values, each of them an expression that only SQL can look into. */
export type Slots<Values> = Values extends boolean | undefined
  ? Values
  : Values extends string | number | Buffer | null
    ? Expression<Values>
    : { [Key in keyof Values]: Slots<Values[Key]> };

/** A builder's parameter must be of this kind, so it cannot be declared as a number or a string. */
export type AnySlots =
  | boolean
  | undefined
  | Expression<unknown>
  | readonly AnySlots[]
  | { [key: string]: AnySlots };

export type ValuesFor<Given> =
  Given extends Expression<infer Value>
    ? Value
    : Given extends readonly (infer Item)[]
      ? readonly ValuesFor<Item>[]
      : { [Key in keyof Given]: ValuesFor<Given[Key]> };

/** Stands for a value while the query is built. */
class Slot {
  readonly index: number;

  constructor(index: number) {
    this.index = index;
  }

  [Symbol.toPrimitive](): never {
    throw new Error('A query that compiles once may pass its values on, but not compute with them');
  }
}

const [OPEN, CLOSE] = [Symbol('{'), Symbol('}')];

const isShape = (value: unknown): boolean => value === undefined || typeof value === 'boolean';
const isGroup = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Buffer.isBuffer(value);

/** Takes a value apart into its shape, as a list of keys and marks, and its leaves, both in order. */
function flatten(value: unknown, shape: unknown[], leaves: unknown[]): void {
  if (isShape(value)) shape.push(value);
  else if (!isGroup(value)) {
    shape.push(null);
    leaves.push(value);
  } else if (Array.isArray(value)) {
    shape.push(value.length);
    for (const item of value) flatten(item, shape, leaves);
  } else {
    shape.push(OPEN);
    for (const key in value) {
      shape.push(key);
      flatten(value[key as keyof typeof value], shape, leaves);
    }
    shape.push(CLOSE);
  }
}

function isSame(a: unknown[], b: unknown[]): boolean {
  return a.length === b.length && a.every((mark, index) => mark === b[index]);
}

function withLeaves(value: unknown, leaves: Iterator<unknown>): unknown {
  if (isShape(value)) return value;
  if (!isGroup(value)) return leaves.next().value;
  if (Array.isArray(value)) return value.map((item) => withLeaves(item, leaves));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withLeaves(item, leaves)]));
}

function bound({ parameters }: CompiledQuery, leaves: unknown[]): unknown[] {
  return parameters.map((parameter) => (parameter instanceof Slot ? leaves[parameter.index] : parameter));
}

/**
 * Types cannot forbid `if (value)` or `value ?? 0`. So the query must come out the same with the real values, with
 * null for them all, and with null for each alone.
 */
function compileChecked(compile: (leaves: unknown[]) => CompiledQuery, leaves: unknown[]): CompiledQuery {
  const slots = leaves.map((_, index) => new Slot(index));
  const query = compile(slots);
  const oneNull = slots
    .slice(0, MAX_PROBED_SLOTS)
    .map((nulled) => slots.map((slot) => (slot === nulled ? null : slot)));
  for (const probe of [leaves, leaves.map(() => null), ...oneNull]) {
    const { sql, parameters } = compile(probe);
    if (sql !== query.sql || !isDeepStrictEqual(parameters, bound(query, probe)))
      throw new Error(`A query that compiles once may not branch on its values: ${query.sql}`);
  }
  return query;
}

/** `build` may branch on the shape of its values. A branch on a string, a number or null is refused. */
export function compiledOnce<Given extends AnySlots, Output>(
  build: (db: Db, values: Given) => Compilable<Output>,
  manner: Manner = 'repeated',
): (db: Db, values: ValuesFor<Given>) => Promise<Output[]> {
  const known: { grammar: Grammar; shape: unknown[]; query: CompiledQuery }[] = [];

  return async (db, values) => {
    const [shape, leaves]: [unknown[], unknown[]] = [[], []];
    flatten(values, shape, leaves);
    const compile = (given: unknown[]): CompiledQuery =>
      build(db, withLeaves(values, given.values()) as Given).compile();
    // What a plugin adds to a query is for one caller only.
    if (db.getExecutor().plugins.length > 0 || leaves.length > MAX_CACHED_VALUES)
      return (await db.executeQuery<Output>(compile(leaves))).rows;

    const { grammar, execute } = connectionOf(db);
    let query = known.find((one) => one.grammar === grammar && isSame(one.shape, shape))?.query;
    if (!query) {
      query = compileChecked(compile, leaves);
      if (known.push({ grammar, shape, query }) > MAX_CACHED_SHAPES) known.shift();
    }
    return (await execute(query.sql, bound(query, leaves), manner)).rows as Output[];
  };
}

/** `compiledOnce` for a write whose result nobody needs. Its failure may come from a later statement of the transaction. */
export function sentAhead<Given extends AnySlots>(
  build: (db: Db, values: Given) => Compilable,
): (db: Db, values: ValuesFor<Given>) => Promise<unknown> {
  return compiledOnce(build, 'ahead');
}

/** For a statement that returns exactly one row. */
export function only<Output>([row]: Output[]): Output {
  if (row === undefined) throw new Error('The statement returned no row');
  return row;
}

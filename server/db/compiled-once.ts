import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './types';

// Building and compiling a query takes several times longer than SQLite takes to run it. The queries of a
// sale therefore compile once for each shape of their values: its keys, its list lengths, its booleans and
// what is undefined.

const MAX_CACHED_VALUES = 500;
const MAX_CACHED_SHAPES = 100;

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

const isShape = (value: unknown): boolean => value === undefined || typeof value === 'boolean';
const isGroup = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Buffer.isBuffer(value);

/** Gives the shape, and adds the values to `leaves` in order. */
function flatten(value: unknown, leaves: unknown[]): string {
  if (isShape(value)) return String(value);
  if (!isGroup(value)) {
    leaves.push(value);
    return '';
  }
  let shape = '{';
  for (const key in value) shape += `${key}:${flatten(value[key as keyof typeof value], leaves)},`;
  return `${shape}}`;
}

function withSlots(value: unknown, count = { slots: 0 }): unknown {
  if (isShape(value)) return value;
  if (!isGroup(value)) return new Slot(count.slots++);
  if (Array.isArray(value)) return value.map((item) => withSlots(item, count));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withSlots(item, count)]));
}

/** `build` may branch on the shape of its values, but never on a string, a number or null. */
export function compiledOnce<Values, Output>(
  build: (db: Db, values: Values) => Compilable<Output>,
): (db: Db, values: Values) => Promise<Output[]> {
  const byDialect = new WeakMap<object, Map<string, CompiledQuery<Output>>>();

  return async (db, values) => {
    const leaves: unknown[] = [];
    const shape = flatten(values, leaves);
    if (leaves.length > MAX_CACHED_VALUES) return (await db.executeQuery<Output>(build(db, values))).rows;

    const { adapter } = db.getExecutor();
    const shapes = byDialect.get(adapter) ?? new Map<string, CompiledQuery<Output>>();
    let query = shapes.get(shape);
    if (!query) {
      if (shapes.size >= MAX_CACHED_SHAPES) shapes.clear();
      query = build(db, withSlots(values) as Values).compile();
      byDialect.set(adapter, shapes.set(shape, query));
    }
    const parameters = query.parameters.map((parameter) =>
      parameter instanceof Slot ? leaves[parameter.index] : parameter,
    );
    return (await db.executeQuery<Output>({ ...query, parameters })).rows;
  };
}

/** For a statement that returns exactly one row. */
export function only<Output>([row]: Output[]): Output {
  if (row === undefined) throw new Error('The statement returned no row');
  return row;
}

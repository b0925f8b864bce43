import { z } from 'zod';

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema, as generated code. It is made at its first use, since a shop never calls most routes. */
export function compiledSchema<Schema extends z.ZodType>(schema: Schema): Schema {
  if (!compiled.has(schema)) compiled.set(schema, z.compile(schema));
  return compiled.get(schema) as Schema;
}

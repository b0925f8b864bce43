/** As much of JSON Schema as the server writes. */
export interface Schema {
  type?: string;
  format?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  /** Of a call that also updates, given an `id`. */
  'x-required-to-create'?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  pattern?: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

export interface Field {
  name: string;
  schema: Schema;
  isRequired: boolean;
  isRequiredToCreate: boolean;
}

/** What the members of a list, or the values of a map, look like. */
function memberOf({ items, additionalProperties: values }: Schema): Schema | undefined {
  return items ?? (typeof values === 'object' ? values : undefined);
}

/** The schemas that a value finally consists of, below any choice, list or map. */
function leavesOf(schema: Schema): Schema[] {
  const member = schema.properties ? undefined : memberOf(schema);
  return schema.anyOf?.flatMap(leavesOf) ?? (member ? leavesOf(member) : [schema]);
}

export function typeOf(schema: Schema): string {
  if (schema.anyOf) return [...new Set(schema.anyOf.map(typeOf))].join(' or ');
  const member = memberOf(schema);
  if (member && !schema.properties) return `${schema.items ? 'list' : 'map'} of ${typeOf(member)}`;
  return schema.format === 'binary' ? 'file' : (schema.format ?? schema.type ?? 'any');
}

/** A name that several of the choices share is shown once. */
export function fieldsOf(schema: Schema): Field[] {
  const leaves = leavesOf(schema).filter(({ properties }) => properties);
  return Object.entries<Schema>(Object.assign({}, ...leaves.map(({ properties }) => properties))).map(
    ([name, field]) => ({
      name,
      schema: field,
      isRequired: leaves.every(({ required }) => required?.includes(name)),
      isRequiredToCreate: schema['x-required-to-create']?.includes(name) ?? false,
    }),
  );
}

export function valuesOf(schema: Schema): string[] {
  return leavesOf(schema)
    .flatMap((leaf) => leaf.enum ?? ('const' in leaf ? [leaf.const] : []))
    .map(String);
}

/** The bounds of JavaScript's own integers say nothing. */
function shown(bound: number | undefined): string | undefined {
  return bound === undefined || Math.abs(bound) >= Number.MAX_SAFE_INTEGER
    ? undefined
    : bound.toLocaleString('en');
}

function range(least: number | undefined, most: number | undefined, unit = ''): string | undefined {
  const [from, to] = [shown(least), shown(most)];
  if (!to) return least ? from && `at least ${from}${unit}` : undefined;
  return `${from ? `${from} to` : 'at most'} ${to}${unit}`;
}

export function limitsOf(schema: Schema): string[] {
  if (schema.anyOf) return schema.anyOf.flatMap(limitsOf);
  return [
    schema.exclusiveMinimum === undefined ? undefined : `above ${schema.exclusiveMinimum}`,
    range(schema.minimum, schema.maximum),
    range(schema.minLength, schema.maxLength, ' characters'),
    range(schema.minItems, schema.maxItems, ' items'),
    schema.pattern && `matches ${schema.pattern}`,
  ].flatMap((limit) => limit || []);
}

export function descriptionOf(schema: Schema): string | undefined {
  return schema.description ?? schema.anyOf?.map(descriptionOf).find(Boolean);
}

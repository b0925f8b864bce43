import { z } from 'zod';
import type { Route } from '../../http/route';
import { type Api, formOf, type Reply } from '../api';
import { KINDS, type Records } from './records';
import { KIND_OF_FIELD, plainValues, Ref, SAMPLES } from './samples';

/** A place in a request that names a record: `:id`, or a field's path such as `details.0.product_id`. */
export interface Slot {
  field: string;
  kind: string;
}

function lacking(route: Route, what: string): never {
  throw new Error(`${route.name}: ${what}. Say so in server/testing/walk/samples.ts or records.ts.`);
}

const schemas = new Map<Route, object>();

function inputSchema(route: Route) {
  const options = { io: 'input', unrepresentable: 'any', metadata: z.registry() } as const;
  if (!schemas.has(route))
    schemas.set(route, z.toJSONSchema(route.body ?? route.query ?? z.object({}), options));
  return schemas.get(route);
}

/** A nullable value's own schema. */
function shapeOf(schema) {
  return schema.anyOf?.[0] ?? schema;
}

/** `cancelOrder` is about an approved order, and `deleteAgencies` about agencies. */
function subjectOf(route: Route): string {
  const name = route.name.replace(/^cancel/, 'Approved').replace('ies', 'y');
  const named = KINDS.filter((kind) => name.includes(kind)).toSorted((a, b) => b.length - a.length);
  return SAMPLES[route.name]?.subject ?? named[0] ?? lacking(route, 'its kind of record is unknown');
}

function kindAt(route: Route, schema, path: string[]): string | undefined {
  if (shapeOf(schema).format === 'uuid' || path[0] === 'external_id') return undefined;
  const name = path.findLast((part) => part !== '0') ?? '';
  const known =
    SAMPLES[route.name]?.kinds?.[path.join('.')] ??
    KIND_OF_FIELD[name] ??
    KINDS.find((kind) => `${kind}Id`.toLowerCase() === name.replaceAll('_', ''));
  // Besides versions and flags, ids are the only whole numbers from 0 with no upper limit of their own.
  const { minimum, maximum } = shapeOf(schema);
  const isUnbounded = minimum === 0 && maximum === Number.MAX_SAFE_INTEGER && !/^(versions?$|is_)/.test(name);
  if (known || !(isUnbounded || /(^|_)ids?$|Ids?$/.test(name))) return known;
  const isOwnKind = /^(ids?|excludeId)$/.test(path[0]);
  return isOwnKind ? subjectOf(route) : lacking(route, `the kind of record in ${path.join('.')} is unknown`);
}

/** A place in a route's body or query, with its JSON schema. A list stands for its items with the first. */
export interface Field {
  path: string[];
  schema;
}

function fieldsIn(schema, path: string[]): Field[] {
  const { items, properties = {} } = shapeOf(schema);
  return Object.entries(items ? { 0: items } : properties).flatMap(([name, child]) => [
    { path: [...path, name], schema: shapeOf(child) },
    ...fieldsIn(child, [...path, name]),
  ]);
}

export function fieldsOf(route: Route): Field[] {
  return fieldsIn(inputSchema(route), []);
}

function slotsIn(route: Route): Slot[] {
  return fieldsOf(route).flatMap(({ path, schema }) => {
    const kind = schema.items || schema.properties ? undefined : kindAt(route, schema, path);
    return kind ? [{ field: path.join('.'), kind }] : [];
  });
}

export function slotsOf(route: Route): Slot[] {
  // A tax rule belongs to no store.
  const inPath =
    route.path.includes(':id') && subjectOf(route) !== 'TaxRule'
      ? [{ field: ':id', kind: subjectOf(route) }]
      : [];
  // A map keyed by ids, as `order/create` takes, shows only in the sample.
  const keyed = Object.entries(SAMPLES[route.name]?.send?.() ?? {}).flatMap(([name, value]) =>
    value instanceof Map ? [{ field: `${name}.*`, kind: [...value.keys()][0].kind }] : [],
  );
  return [...inPath, ...slotsIn(route), ...keyed];
}

/** A draft needs these, though a change to one may leave them out. */
const OF_A_DRAFT = ['items', 'details', 'agency_id', 'supplier_id', 'to_store_id'];

/** The least that a schema accepts, with the field being tried. */
function smallest(route: Route, schema, path: string[], tried = '') {
  const { items, properties, required = [], type, minimum = 1, ...rest } = shapeOf(schema);
  if (items) return [smallest(route, items, [...path, '0'], tried)];
  if (properties) {
    const sampled = path.length === 0 ? SAMPLES[route.name]?.send?.(tried) : undefined;
    const isDraft = path.length === 0 && !sampled && 'version' in properties && 'date' in properties;
    const isNeeded = (name: string) =>
      required.includes(name) ||
      // A line needs this or its `code`.
      (name === 'product_id' && 'code' in properties) ||
      (isDraft && OF_A_DRAFT.includes(name)) ||
      `${tried}.`.startsWith([...path, name, ''].join('.'));
    const names = Object.keys(properties).filter((name) => isNeeded(name) && !(name in (sampled ?? {})));
    const filled = names.map((name) => [name, smallest(route, properties[name], [...path, name], tried)]);
    return { ...Object.fromEntries(filled), ...sampled };
  }
  const kind = kindAt(route, schema, path);
  if (kind) return new Ref(kind);
  const number = type === 'integer' || type === 'number' ? Math.max(minimum, 1) : undefined;
  return (
    rest.enum?.[0] ??
    rest.const ??
    number ??
    plainValues()[path.at(-1)] ??
    lacking(route, `no value is known for ${path.join('.')}`)
  );
}

/** The same input with a value in place of each `Ref`. */
async function resolved(input, path: string[], valueAt: (field: string, ref: Ref) => Promise<unknown>) {
  if (input instanceof Ref) return valueAt(path.join('.'), input);
  if (input === null || typeof input !== 'object' || input instanceof File) return input;
  const copy = Array.isArray(input) ? [] : {};
  for (const [key, value] of input instanceof Map ? input : Object.entries(input)) {
    const name = key instanceof Ref ? await resolved(key, [...path, '*'], valueAt) : key;
    copy[name] = await resolved(value, [...path, name], valueAt);
  }
  return copy;
}

/** A valid path and input about `records`. With `tried`, the input has that field, and the id if one is given. */
export async function sampleFor(route: Route, records: Records, tried?: { field: string; id?: number }) {
  const valueAt = async (place: string, { kind, field }: Ref) =>
    (place === tried?.field ? tried.id : undefined) ?? (await records(kind))[field];
  const id = route.path.includes(':id') && (await valueAt(':id', new Ref(subjectOf(route))));
  return {
    path: route.path.replace(':id', String(id)),
    input: await resolved(smallest(route, inputSchema(route), [], tried?.field), [], valueAt),
  };
}

function sending(route: Route, { path, input }): (api: Api) => Promise<Reply> {
  if (route.method === 'GET') return (api) => api.get(path, input);
  return (api) => api.send(route.method, path, route.multipart ? formOf(input) : input);
}

export async function requestFor(...[route, ...about]: Parameters<typeof sampleFor>) {
  return sending(route, await sampleFor(route, ...about));
}

import { z } from 'zod';
import { can } from './access';
import type { Actor } from './context';
import { COST_MARK } from './replies';

// A field is a cost where a reply's schema says `out.cost`. Its name then means a cost everywhere: in sort keys,
// filters, sheets, papers, history and the browser.

interface Found {
  fields: Map<string, boolean>;
  /** Most schemas are part of many replies. */
  schemas: Map<z.core.$ZodType, boolean>;
}

/** Whether a schema is a cost, or wraps or lists one. Notes the same of every field inside it. */
function isCost(schema: z.core.$ZodType, found: Found): boolean {
  if (!found.schemas.has(schema)) found.schemas.set(schema, inspect(schema, found));
  return found.schemas.get(schema) === true;
}

function inspect(schema: z.core.$ZodType, found: Found): boolean {
  if (!(schema instanceof z.ZodObject)) {
    const parts = Object.values(schema._zod.def).flat();
    const costs = parts.filter((part) => part instanceof z.ZodType && isCost(part, found));
    return costs.length > 0 || z.globalRegistry.get(schema)?.[COST_MARK] === true;
  }
  for (const [name, field] of Object.entries(schema.shape)) {
    const isMarked = isCost(field, found);
    if (found.fields.get(name) === !isMarked)
      throw new Error(`"${name}" is a cost in one reply but not in another: mark both, or rename one`);
    found.fields.set(name, isMarked);
  }
  return false;
}

type Replying = { response: z.ZodType | string; otherResponses?: Record<string, z.ZodType> };

export function costFieldsOf(routes: readonly Replying[]): string[] {
  const fields = new Map<string, boolean>();
  const found = { fields, schemas: new Map<z.core.$ZodType, boolean>() };
  for (const { response, otherResponses = {} } of routes) {
    for (const schema of [response, ...Object.values(otherResponses)])
      if (typeof schema !== 'string') isCost(schema, found);
  }
  return [...fields.keys()].filter((name) => fields.get(name)).toSorted();
}

const served = new Set<string>();

/** Before the routes take a request. */
export function hideCostsOf(routes: readonly Replying[]): void {
  for (const name of costFieldsOf(routes)) served.add(name);
}

export function maySeeField(actor: Actor, field: string): boolean {
  return !served.has(field) || can(actor, 'cost-list');
}

export function serialize(payload: unknown, actor: Actor | undefined): string {
  if (!actor || can(actor, 'cost-list')) return JSON.stringify(payload);
  return JSON.stringify(payload, (field, value: unknown) => (served.has(field) ? undefined : value));
}

/** Plain data as the caller may see it, so that nothing worked out from it can show a cost. */
export function withoutCosts<Data>(actor: Actor, data: Data): Data {
  return can(actor, 'cost-list') ? data : (JSON.parse(serialize(data, actor)) as Data);
}

import { z } from 'zod';

export const IGNORED_FIELDS = 'X-Ignored-Fields';

/** A proxy allows some 4 kB for all of a reply's headers. A whole order that is sent back fits. */
const MAX_HEADER_LENGTH = 2_000;
const MAX_NAME_LENGTH = 100;
const MAX_NAMES = 200;

/** What a schema understands: the fields of an object, or each item of a list or a map. A plain value has none. */
type Outline = { fields: Map<string, Outline> } | { each: Outline } | undefined;

function outlineOf(schema: unknown): Outline {
  if (schema instanceof z.ZodObject)
    return { fields: new Map(Object.entries(schema.shape).map(([name, field]) => [name, outlineOf(field)])) };
  if (schema instanceof z.ZodArray) return { each: outlineOf(schema.element) };
  if (schema instanceof z.ZodRecord) return { each: outlineOf(schema.valueType) };
  if (schema instanceof z.ZodPipe) return outlineOf(schema.in) ?? outlineOf(schema.out);
  const { innerType } = (schema as z.ZodOptional).def;
  return innerType && outlineOf(innerType);
}

function collect(outline: Outline, sent: unknown, path: string, ignored: Set<string>): void {
  if (!outline || typeof sent !== 'object' || sent === null || Buffer.isBuffer(sent)) return;
  if ('each' in outline) {
    for (const item of Object.values(sent)) collect(outline.each, item, `${path}*.`, ignored);
    return;
  }
  if (Array.isArray(sent)) return;
  for (const [name, value] of Object.entries(sent)) {
    if (outline.fields.has(name)) collect(outline.fields.get(name), value, `${path}${name}.`, ignored);
    else if (ignored.size <= MAX_NAMES) ignored.add(path + name);
  }
}

/** Percent-encoded, so that no name can end the header or pass for two. */
function encoded(name: string): string {
  return encodeURIComponent(name.slice(0, MAX_NAME_LENGTH).toWellFormed()).replace(
    /%5[BD]/g,
    decodeURIComponent,
  );
}

function headerOf(ignored: Set<string>): string {
  let header = '';
  for (const [index, name] of [...ignored].entries()) {
    const longer = `${header}${encoded(name)}, `;
    if (index === MAX_NAMES || longer.length + '...'.length > MAX_HEADER_LENGTH) return `${header}...`;
    header = longer;
  }
  return header.slice(0, -', '.length);
}

interface Parts<Part> {
  query?: Part;
  body?: Part;
}

/** Stands for a form that the route does not read. */
export const UNREAD_BODY = { '*': true };

/** Gives the header's value for a request to a route with these schemas. It is empty if all was understood. */
export function ignoredBy(schemas: Parts<z.ZodType>): (sent: Parts<unknown>) => string {
  const [query, body] = [schemas.query, schemas.body].map((schema) =>
    schema ? outlineOf(schema) : { fields: new Map() },
  );
  return (sent) => {
    const ignored = new Set<string>();
    collect(query, sent.query, '', ignored);
    collect(body, sent.body, '', ignored);
    return headerOf(ignored);
  };
}

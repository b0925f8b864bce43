import { type Operation, parametersOf } from './document';
import { fieldsOf, type Schema } from './schema';

const SAMPLE_DAY = '2026-01-31';

/** The least that a schema asks for. */
function sampleOf(schema: Schema): unknown {
  const [choice] = schema.anyOf ?? [];
  if (choice) return sampleOf(choice);
  if (schema.enum) return schema.enum[0];
  if (schema.items) return [sampleOf(schema.items)];
  if (schema.type === 'string') return schema.format === 'date' ? SAMPLE_DAY : '…';
  if (schema.type === 'boolean') return true;
  return schema.type === 'object' ? Object.fromEntries(samplesOf(schema)) : 1;
}

function samplesOf(schema: Schema): [string, unknown][] {
  return fieldsOf(schema)
    .filter(({ isRequired, isRequiredToCreate }) => isRequired || isRequiredToCreate)
    .map((field) => [
      field.name,
      field.schema.format === 'binary' ? '@path/to/file' : sampleOf(field.schema),
    ]);
}

function bodyOf({ requestBody }: Operation): string[] {
  const { 'multipart/form-data': form, 'application/json': json } = requestBody?.content ?? {};
  if (form) return samplesOf(form.schema).map(([name, value]) => `-F '${name}=${String(value)}'`);
  return json ? ["-H 'content-type: application/json'", `-d '${JSON.stringify(sampleOf(json.schema))}'`] : [];
}

/** The call with its required fields, for a shell. */
export function curlOf(operation: Operation, origin: string): string {
  const { method, path, security, responses } = operation;
  const query = samplesOf(parametersOf(operation, 'query') ?? {})
    .map((pair) => pair.join('='))
    .join('&');
  const url = `${origin}${path.replace('{id}', '1')}${query && `?${query}`}`;
  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}${url.includes('[') ? '-g ' : ''}'${url}'`,
    ...(security ? [] : ['-H "authorization: Bearer $TOKEN"']),
    ...bodyOf(operation),
    ...(responses[200]?.content['application/json'] ? [] : ['-o reply']),
  ].join(' \\\n  ');
}

import { foldText, searchWords } from '../domain/text';
import { type Operation, parametersOf } from './document';
import { fieldsOf, type Schema } from './schema';

function fieldNamesOf(schema: Schema | undefined): string[] {
  return fieldsOf(schema ?? {}).flatMap((field) => [field.name, ...fieldNamesOf(field.schema)]);
}

function titleOf({ method, path, summary, operationId, tags, description }: Operation): string {
  return [method, path, summary, operationId, ...tags, description].join(' ');
}

function fieldTextOf(operation: Operation): string {
  const bodies = [operation.requestBody, operation.responses[200]].flatMap((body) =>
    Object.values(body?.content ?? {}),
  );
  return [parametersOf(operation, 'query'), ...bodies.map(({ schema }) => schema)]
    .flatMap(fieldNamesOf)
    .join(' ');
}

/** Finds the calls that hold every word. Fields are searched when no title does, since most calls share some. */
export function searchOf(operations: Operation[]): (text: string) => Operation[] {
  const entries = operations.map((operation) => ({
    operation,
    title: foldText(titleOf(operation)),
    fields: foldText(fieldTextOf(operation)),
  }));
  return (text) => {
    const words = searchWords(text);
    const holdsAll = (within: string): boolean => words.every((word) => within.includes(word));
    const byTitle = entries.filter(({ title }) => holdsAll(title));
    const found =
      byTitle.length > 0 ? byTitle : entries.filter(({ title, fields }) => holdsAll(`${title} ${fields}`));
    return found.map(({ operation }) => operation);
  };
}

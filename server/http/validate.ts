import type { z } from 'zod';
import { formatQuantity } from '../../domain/quantity';
import type { MessageKey } from '../../locales';
import { invalidFields, type Problem } from '../messages/refusals';
import { type Message, message } from '../messages/translate';
import { compiledSchema } from './compiled-schema';

function explain(issue: z.core.$ZodIssue): Message {
  if (issue.code === 'custom')
    return message((issue.params?.key as MessageKey | undefined) ?? 'invalid_format');
  if (issue.code === 'unrecognized_keys') return message('unknown_field', { name: issue.keys.join(', ') });
  if (issue.input == null || issue.input === '') return message('required');
  if (issue.code === 'too_small') {
    const min = formatQuantity(Number(issue.minimum));
    if (issue.origin === 'string') return message('min_length', { min });
    if (issue.origin === 'array') return message('min_items', { min });
    return message(issue.inclusive ? 'min_value' : 'above_value', { min });
  }
  if (issue.code === 'too_big') {
    const max = formatQuantity(Number(issue.maximum));
    if (issue.origin === 'string') return message('max_length', { max });
    return message(issue.origin === 'array' ? 'max_items' : 'max_value', { max });
  }
  if (issue.code === 'invalid_type' && issue.expected === 'int') return message('whole_number');
  return message(issue.code === 'invalid_value' ? 'unknown_choice' : 'invalid_format');
}

function toProblem(issue: z.core.$ZodIssue): Problem {
  return { field: issue.path.join('.') || 'data', message: explain(issue) };
}

export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = compiledSchema(schema).safeParse(input, { reportInput: true });
  if (!result.success) throw invalidFields(result.error.issues.map(toProblem));
  return result.data;
}

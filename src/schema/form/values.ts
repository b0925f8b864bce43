import type { Access } from '../../providers/access';
import { isEmpty } from '../../ui/form/rules';
import { isVisible, valueAt } from '../fieldRules';
import { text, type Field, type StockInput } from '../fields';
import type { List, Row } from '../types';

export type Values = Record<string, unknown>;
export type NamedField = [name: string, field: Field];

export function fieldsNamed(
  { fields }: Pick<List, 'fields'>,
  entries: readonly (string | StockInput)[],
  access: Access,
): NamedField[] {
  return entries
    .map((entry): NamedField => {
      const [name, more] = typeof entry === 'string' ? [entry] : [entry.props.source, { input: entry }];
      return [name, { ...(fields?.[name] ?? text()), ...more }];
    })
    .filter(([name, field]) => isVisible(name, field, access));
}

export function initialValues(fields: NamedField[], record: Row | undefined): Values {
  return Object.fromEntries(
    fields.map(([name, { defaultValue, toInput }]) => {
      const value = (record ? valueAt(record, name) : defaultValue) ?? null;
      return [name, record && toInput && value !== null ? toInput(value as never, record as never) : value];
    }),
  );
}

function isSent({ readOnly, shownWhen }: Field, values: object): boolean {
  return !readOnly && (shownWhen?.(values as Values) ?? true);
}

/** What a save sends where the server takes the whole record each time, as of a document. */
export function valuesToSend(fields: NamedField[], values: object): Values {
  return Object.fromEntries(
    fields.filter(([, field]) => isSent(field, values)).map(([name]) => [name, valueAt(values, name)]),
  );
}

/** A field as the form of a saved record shows it. */
export function forRecord([name, field]: NamedField, record: Row, access: Access): Field {
  // An imported or built-in record need not be given what it never had.
  const isExempt = isEmpty(valueAt(record, name));
  return {
    ...field,
    required: field.required && field.kind !== 'password' && !isExempt,
    readOnly: field.readOnly || field.lockedWhen?.(record, access),
  };
}

/**
 * What a save sends: only what differs from `saved`. So the server's defaults stand for a new record's
 * empty fields, and an edit leaves alone what someone else changed meanwhile.
 */
export function changesOf(fields: NamedField[], values: Values, saved: Values = {}): Values {
  const differs = (name: string): boolean => JSON.stringify(values[name]) !== JSON.stringify(saved[name]);
  return Object.fromEntries(
    fields.flatMap(([name, field]) => {
      const { kind, sentWith } = field;
      const [value, before] = [values[name], saved[name]];
      if (!isSent(field, values) || !(differs(name) || (sentWith && differs(sentWith)))) return [];
      if (!isEmpty(value)) return [[name, value]];
      return isEmpty(before) ? [] : [[name, kind === 'text' ? '' : null]];
    }),
  );
}

import type { Access } from '../../providers/access';
import { isEmpty } from '../../ui/form/rules';
import { isVisible, valueAt } from '../fieldRules';
import { text, type Field } from '../fields';
import type { Resource, Row } from '../types';

export type Values = Record<string, unknown>;
export type NamedField = [name: string, field: Field];

export function fieldsNamed(resource: Resource, names: string[], access: Access): NamedField[] {
  return names
    .map((name): NamedField => [name, resource.fields[name] ?? text()])
    .filter(([name, field]) => isVisible(name, field, access));
}

export function initialValues(fields: NamedField[], record: Row | undefined): Values {
  return Object.fromEntries(
    fields.map(([name, field]) => [
      name,
      (record ? valueAt(record, field.from ?? name) : field.defaultValue) ?? null,
    ]),
  );
}

/** What a save sends. A field left empty is left out, so the server's default stands; an emptied one is cleared. */
export function payloadOf(fields: NamedField[], values: Values, saved: Values = {}): Values {
  return Object.fromEntries(
    fields.flatMap(([name, { kind, readOnly }]) => {
      const value = values[name];
      if (readOnly || (kind === 'image' && typeof value === 'string')) return [];
      if (!isEmpty(value)) return [[name, value]];
      return isEmpty(saved[name]) ? [] : [[name, kind === 'text' ? '' : null]];
    }),
  );
}

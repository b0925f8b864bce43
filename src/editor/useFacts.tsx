import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { valueAt } from '../schema/fieldRules';
import type { NamedField, Values } from '../schema/form/values';
import { FieldValue } from '../schema/list/FieldValue';
import { useFieldLabel } from '../ui/useFieldLabel';

/** The declared fields that a saved document has filled in, as text. A picker `x_id` shows its `x_name`. */
export function useFacts(resource: string, fields: NamedField[], document?: object): [string, ReactNode][] {
  const translate = useTranslate();
  const labelOf = useFieldLabel(resource);
  return fields.flatMap(([name, field]): [string, ReactNode][] => {
    const value = valueAt(document, field.kind === 'picker' ? name.replace(/_id$/, '_name') : name);
    const label = field.label ? translate(field.label) : labelOf(name);
    const isShown = field.shownWhen?.({ ...document } as Values) ?? true;
    return value && isShown ? [[label, <FieldValue key={name} {...{ field, value }} />]] : [];
  });
}

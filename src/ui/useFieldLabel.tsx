import { useMemo, type ReactNode } from 'react';
import { SourceContextProvider, useTranslate, type TranslateFunction } from 'react-admin';

/** A resource's own word for a field, or else the shared one. */
export function labelKey(translate: TranslateFunction, resource: string | undefined, field: string): string {
  const own = `resources.${resource}.fields.${field}`;
  return translate(own) === own ? `fields.${field}` : own;
}

/** A label for a sentence of any language: as it is, and as `field` without its capital, unless it is an abbreviation. */
export function inSentence(label: string): { label: string; field: string } {
  return { label, field: label.replace(/^\p{Lu}(?!\p{Lu})/u, (initial) => initial.toLowerCase()) };
}

export function useFieldLabel(resource: string | undefined): (field: string) => string {
  const translate = useTranslate();
  return (field) => translate(labelKey(translate, resource, field));
}

/** Gives the same labels to the inputs inside it, react-admin's too. */
export function FieldLabels({ resource, children }: { resource?: string; children: ReactNode }): ReactNode {
  const translate = useTranslate();
  const sources = useMemo(
    () => ({ getSource: String, getLabel: (field: string) => labelKey(translate, resource, field) }),
    [translate, resource],
  );
  return <SourceContextProvider value={sources}>{children}</SourceContextProvider>;
}

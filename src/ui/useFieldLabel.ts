import { useTranslate } from 'react-admin';

/** Names a field: its resource's own word for it, or else the shared one. */
export function useFieldLabel(resource: string | undefined): (field: string) => string {
  const translate = useTranslate();
  return (field) => translate(`resources.${resource}.fields.${field}`, { _: translate(`fields.${field}`) });
}

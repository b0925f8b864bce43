import { useTranslate, type TranslateFunction } from 'react-admin';
import type { List } from './types';

export function textsOf(list: Pick<List, 'name' | 'texts'>): string {
  return list.texts ?? `resources.${list.name}`;
}

type ListText = 'name' | 'create' | 'edit' | 'empty';

/** A list's own wording, or else its resource's, or else the engine's. */
export function listTextOf(
  list: Pick<List, 'name' | 'texts'>,
  key: ListText,
  translate: TranslateFunction,
): string {
  const ofResource = translate(`resources.${list.name}.${key}`, { _: translate(`list.${key}`) });
  return translate(`${textsOf(list)}.${key}`, { _: ofResource });
}

export function useListText(list: Pick<List, 'name' | 'texts'>): (key: ListText) => string {
  const translate = useTranslate();
  return (key) => listTextOf(list, key, translate);
}

import { useTranslate } from 'react-admin';
import type { List } from './types';

export function textsOf(list: Pick<List, 'name' | 'texts'>): string {
  return list.texts ?? `resources.${list.name}`;
}

/** A list's own wording, or else its resource's, or else the engine's. */
export function useListText(
  list: Pick<List, 'name' | 'texts'>,
): (key: 'name' | 'create' | 'edit' | 'empty') => string {
  const translate = useTranslate();
  return (key) => {
    const ofResource = translate(`resources.${list.name}.${key}`, { _: translate(`list.${key}`) });
    return translate(`${textsOf(list)}.${key}`, { _: ofResource });
  };
}

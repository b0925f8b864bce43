import { searchText, sortKey, uniqueKey } from '../../domain/text';

type Extra = string | null | undefined;

/** A name with its stored keys: the two databases would not sort or match Vietnamese alike by themselves. */
export function nameColumns(
  name: string,
  ...alsoFoundBy: Extra[]
): { name: string; name_sort: string; search_text: string } {
  return { name, name_sort: sortKey(name), search_text: searchText(name, ...alsoFoundBy) };
}

export function codeColumns(code: string): { code: string; code_key: string } {
  return { code, code_key: uniqueKey(code) };
}

/** The stored value, unless an update sends another (null included). */
export function sentOr<Value>(sent: Value | undefined, stored: Value): Value {
  return sent === undefined ? stored : sent;
}

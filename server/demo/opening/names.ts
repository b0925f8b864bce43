import type { Client } from '../client';

/** Gives the id of a name on one of a store's short lists, adding the name the first time. */
export function nameList(
  client: Client,
  path: string,
  store_id: number,
): (name: string, fields?: object) => Promise<number> {
  const ids = new Map<string, number>();
  return async (name, fields) => {
    const id = ids.get(name) ?? (await client.post(path, { store_id, name, ...fields })).id;
    ids.set(name, id);
    return id;
  };
}

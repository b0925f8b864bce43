import type { Client, Saved } from '../client';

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

/** Gives the id of a store's row of a record that its business already has. */
export async function idsByName(
  client: Client,
  path: string,
  storeId: number,
): Promise<(name: string) => number> {
  const rows = await client.get<(Saved & { name: string })[]>(`${path}?store_id=${storeId}&per_page=1000`);
  return (name) => {
    const row = rows.find((each) => each.name === name);
    if (!row) throw new Error(`The store has no ${name}.`);
    return row.id;
  };
}

import type { Condition } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import { entriesOf, sharedPart } from '../../../http/list-twins';
import { siblingsOf } from '../../../http/siblings';
import { type Mismatch, mismatches } from '../master-lists';
import { contactsOf, partyMismatches } from '../parties';
import { itemsOf, productMismatches } from '../products';
import { SHARED_LISTS } from './copying';

async function listMismatches(db: Db, from: number, to: number): Promise<Mismatch[]> {
  const differing: Mismatch[] = [];
  for (const { table, columns } of SHARED_LISTS) {
    const twins = await entriesOf(db, table, to);
    for (const [key, entry] of await entriesOf(db, table, from)) {
      const twin = twins.get(key);
      differing.push(...mismatches(table, twin && sharedPart(twin, columns), sharedPart(entry, columns)));
    }
  }
  return differing;
}

/** Compares each store with the next of its business, and the last with the first, so that all must agree. */
export async function sharingMismatches(
  db: Db,
  scope: (column: string) => Condition,
): Promise<(Mismatch & { store_id: number })[]> {
  const differing = [];
  for (const { id } of await db.selectFrom('stores').select('id').where(scope('id')).execute()) {
    const [to, ...others] = await siblingsOf(db, id);
    const from = (others.find((other) => other.id > id) ?? others[0])?.id;
    if (!to || from === undefined) continue;
    const own = [
      await listMismatches(db, from, id),
      await productMismatches(db, { from, to, itemIds: await itemsOf(db, from) }),
      await partyMismatches(db, { from, to: id, contactIds: await contactsOf(db, from) }),
    ];
    differing.push(own.flat().map((mismatch) => ({ ...mismatch, store_id: id })));
  }
  return differing.flat();
}

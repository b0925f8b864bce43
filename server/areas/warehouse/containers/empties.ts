import { byId } from '../../../../domain/collections';
import type { Empties } from '../../../../domain/containers';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { unscoped } from '../../../http/row-scope';
import { checkReference } from '../../../http/scope';
import { invalid } from '../../../messages/refusals';
import { asApproved } from '../../../documents';

/** An unused container can be deleted while a draft or an unsent sale names it, and must not hold that up. */
export async function ofKnownContainers(
  db: Db,
  storeId: number,
  empties: readonly Empties[],
): Promise<Empties[]> {
  if (empties.length === 0) return [];
  const known = byId(
    await db.selectFrom('containers').select('id').where('store_id', '=', storeId).execute(),
  );
  return empties.filter(({ container_id }) => known.has(container_id));
}

/** An order's empties as it stores them. */
export async function storedEmpties(
  context: Context,
  storeId: number,
  sent: readonly Empties[],
): Promise<string | null> {
  for (const [index, { container_id }] of sent.entries()) {
    const field = `empties.${index}.container_id`;
    if (sent.findIndex((one) => one.container_id === container_id) < index)
      throw invalid(field, 'listed_twice');
    await checkReference(context, 'containers', storeId, field, container_id);
  }
  const empties = sent.filter(({ quantity }) => quantity > 0);
  return empties.length > 0 ? JSON.stringify(empties) : null;
}

/** Under the names that the order was approved with. Those of a container that has been deleted are left out. */
export async function namedEmpties(
  db: Db,
  orderId: number,
  empties: readonly Empties[],
): Promise<(Empties & { name: string })[]> {
  if (empties.length === 0) return [];
  const names = byId(
    await unscoped(db)
      .selectFrom(['documents as d', 'containers as c'])
      .select(['c.id', asApproved<string>('containers', 'name', 'c.id', 'c.name').as('name')])
      .where('d.id', '=', orderId)
      .where(
        'c.id',
        'in',
        empties.map(({ container_id }) => container_id),
      )
      .execute(),
  );
  return empties.flatMap((one) => {
    const container = names.get(one.container_id);
    return container ? { ...one, name: container.name } : [];
  });
}

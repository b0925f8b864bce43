import { renamedNamesakes } from '../../../../domain/namesakes';
import { nameColumns } from '../../../db/names';
import type { Context } from '../../../http/context';
import { acrossStores } from '../../../http/siblings';
import { roles } from './queries';

/** A business's roles have unique names, so a joining one's give way. */
export async function renameJoiningRoles(context: Context, joiningId: number, keptId: number): Promise<void> {
  const { db } = context;
  const rolesOf = (businessId: number) =>
    db
      .selectFrom('roles')
      .select(['id', 'name'])
      .where('store_id', 'in', db.selectFrom('stores').select('id').where('business_id', '=', businessId))
      .execute();
  const across = acrossStores(context);
  for (const { id, name } of renamedNamesakes(await rolesOf(joiningId), await rolesOf(keptId))) {
    const before = await roles.load(across, id);
    await db.updateTable('roles').set(nameColumns(name)).where('id', '=', id).execute();
    await roles.changed(across, before);
  }
}

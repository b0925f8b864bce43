import { byId } from '../../../../../domain/collections';
import { codeColumns } from '../../../../db/names';
import type { PartyKind } from '../../../../db/tables/catalogue';
import type { Context } from '../../../../http/context';
import { isCodeTaken, parties, saveParties, shareParties } from '../../../catalogue';
import { type Changed, formerValues, withoutDeleted } from '../undoing/journal';

const LISTED = { group_id: 'supplier_groups', sales_id: 'accounts', price_list_id: 'price_lists' } as const;

/** What an import can change. */
export async function loadEditable({ db }: Context, ids: readonly number[]) {
  const select = db
    .selectFrom('parties')
    .select(['id', 'code', 'code_follows_name', 'name', 'phone', 'address', 'location', 'email', 'tax'])
    .select(['website', 'fax', 'status', 'credit_limit', 'description', 'sales_id', 'label'])
    .select(['contact_name', 'group_id', 'price_list_id', 'payment_days']);
  return byId(ids.length === 0 ? [] : await select.where('id', 'in', ids).execute());
}

/** `saveParties` finds a party by its code, so a new one is given first. */
export async function recode(context: Context, kind: PartyKind, id: number, code: string): Promise<void> {
  const before = await parties[kind].load(context, id);
  await context.db.updateTable('parties').set(codeColumns(code)).where('id', '=', id).execute();
  await parties[kind].changed(context, before);
  await shareParties(context, before.store_id, [before.contact_id]);
}

export async function revertParties(
  context: Context,
  { kind, storeId }: { kind: PartyKind; storeId: number },
  changed: readonly Changed[],
): Promise<void> {
  const stored = await loadEditable(
    context,
    changed.map(({ id }) => id),
  );
  const inputs = [];
  for (const { id, changes } of changed) {
    const party = stored.get(id);
    const former = party && formerValues(party, changes);
    if (!party || !former) continue;
    const isFree = former.code && !(await isCodeTaken({ db: context.db, kind, storeId }, former.code));
    const code = (isFree && former.code) || party.code;
    if (isFree) await recode(context, kind, id, code);
    inputs.push({ ...party, ...(await withoutDeleted(context.db, former, LISTED)), code });
  }
  await saveParties(context, kind, storeId, inputs);
}

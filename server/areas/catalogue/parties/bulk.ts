import { now } from '../../../db/instants';
import { upsertAll } from '../../../db/rows';
import type { PartyKind } from '../../../db/tables/catalogue';
import { pick } from '../../../http/audit';
import type { Context } from '../../../http/context';
import { found } from '../../../messages/refusals';
import { loadParties, parties } from './queries';
import { derivedColumns, newContactId, type PartyInput } from './service';
import { shareParties } from './sharing';

const BLANK = {
  code_follows_name: 0,
  phone: '',
  address: '',
  email: null,
  website: null,
  fax: null,
  tax: null,
  label: null,
  location: null,
  description: null,
  status: 1,
  sales_id: null,
  credit_limit: null,
  payment_days: null,
  price_list_id: null,
  group_id: null,
  contact_name: null,
  paypal_email: null,
  shipping_delay: null,
} as const;
const COLUMNS = Object.keys(BLANK) as (keyof typeof BLANK)[];

/** Saves many parties of a locked store in a few statements, and gives their ids. The caller has checked them. */
export async function saveParties(
  context: Context,
  kind: PartyKind,
  store_id: number,
  inputs: readonly (PartyInput & { code: string; name: string })[],
): Promise<number[]> {
  const stored = await loadParties(
    context,
    kind,
    inputs.flatMap(({ id }) => id ?? []),
  );
  const rows = [];
  for (const { id = 0, ...input } of inputs) {
    const merged = { ...BLANK, created_at: now(), ...stored.get(id), ...input };
    const contact_id = merged.contact_id ?? (await newContactId(context.db, kind));
    rows.push({
      ...pick(merged, [...COLUMNS, 'created_at']),
      ...derivedColumns(merged),
      store_id,
      contact_id,
      kind,
    });
  }
  const ids = await upsertAll(context.db, 'parties', ['store_id', 'kind', 'code_key'], rows);
  const saved = await loadParties(context, kind, ids);
  await parties[kind].savedAll(
    context,
    ids.map((id) => ({ before: stored.get(id), after: found(saved.get(id)) })),
  );
  await shareParties(
    context,
    store_id,
    rows.map(({ contact_id }) => contact_id),
  );
  return ids;
}

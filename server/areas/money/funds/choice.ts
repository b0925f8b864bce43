import type { PaymentMethod } from '../../../../domain/documents';
import { compiledOnce, only, type Slots } from '../../../db/compiled-once';
import type { Db, Row } from '../../../db/types';
import { invalid, required } from '../../../messages/refusals';

const COLUMNS = ['id', 'kind', 'name', 'status'] as const;
export type ChosenFund = Pick<Row<'funds'>, (typeof COLUMNS)[number]>;

const selectById = compiledOnce((db, { id, store_id }: Slots<{ id: number; store_id: number }>) =>
  db.selectFrom('funds').select(COLUMNS).where('id', '=', id).where('store_id', '=', store_id),
);

const selectDefault = compiledOnce(
  (db, { kind, store_id }: Slots<{ kind: PaymentMethod; store_id: number }>) =>
    db
      .selectFrom('funds')
      .select(COLUMNS)
      .where('store_id', '=', store_id)
      .where('kind', '=', kind)
      // SQLite would prepare the statement anew for each value that might match a partial index.
      .where((eb) => eb('is_default', '=', eb.lit(1))),
);

export interface FundChoice {
  fund_id?: number | null;
  payment_method?: PaymentMethod | null;
}

/** The store's fund that a request names in `field`, or else its default one of that kind. */
export async function findFund(
  db: Db,
  store_id: number,
  { fund_id, payment_method }: FundChoice,
  field: string,
): Promise<ChosenFund> {
  if (fund_id == null)
    return only(await selectDefault(db, { store_id, kind: required(field, payment_method) }));
  const [fund] = await selectById(db, { store_id, id: fund_id });
  if (!fund) throw invalid(field, 'unknown_choice');
  if (payment_method && payment_method !== fund.kind)
    throw invalid(field, 'fund_of_other_kind', { name: fund.name });
  return fund;
}

/** The same, for anything but emptying it. */
export async function requireFund(
  db: Db,
  storeId: number,
  choice: FundChoice,
  field = 'fund_id',
): Promise<ChosenFund> {
  const fund = await findFund(db, storeId, choice, field);
  if (!fund.status) throw invalid(field, 'fund_inactive', { name: fund.name });
  return fund;
}

import { PAYMENT_METHODS } from '../../../../domain/documents';
import { STARTING_FUNDS } from '../../../../domain/funds';
import { uniqueKey } from '../../../../domain/text';
import type { Db } from '../../../db/types';
import { can } from '../../../http/access';
import type { Context } from '../../../http/context';
import { deleteImage } from '../../../http/images';
import { namedColumns } from '../../../http/named-list';
import { lockStore, lockStoreOf } from '../../../http/scope';
import { raiseVersions, refuseStale } from '../../../http/versions';
import { conflict, forbidden, invalid } from '../../../messages/refusals';
import { changedAccount, isSameAccount, NO_ACCOUNT } from './accounts';
import { findFund } from './choice';
import { funds, type FundView } from './queries';
import type { FundCreate, FundUpdate } from './schema';

export async function addStartingFunds(db: Db, store_id: number): Promise<void> {
  await db
    .insertInto('funds')
    .values(
      PAYMENT_METHODS.map((kind) => ({
        store_id,
        kind,
        is_default: 1,
        ...namedColumns(STARTING_FUNDS[kind]),
      })),
    )
    .execute();
}

async function isUsed(db: Db, id: number): Promise<boolean> {
  const balance = await db.selectFrom('cash_balances').select('fund_id').where('fund_id', '=', id).execute();
  const shift = await db.selectFrom('shifts').select('id').where('fund_id', '=', id).limit(1).execute();
  const line = await db.selectFrom('bank_lines').select('id').where('fund_id', '=', id).limit(1).execute();
  return balance.length + shift.length + line.length > 0;
}

type Settled = Omit<FundView, 'id' | 'version' | 'balance' | 'qr_id'>;

/** The columns of a fund with these changes. It first takes the default from the fund that had it. */
async function settle(
  context: Context,
  current: Omit<Settled, 'name_key' | 'name_sort' | 'search_text'> & { id?: number },
  input: FundUpdate,
): Promise<Settled> {
  const { db, actor } = context;
  const { id = 0, store_id } = current;
  const { name = current.name, kind = current.kind } = input;
  const { is_default = current.is_default, status = current.status } = input;
  const namesake = await db
    .selectFrom('funds')
    .select('id')
    .where((eb) => eb.and({ store_id, name_key: uniqueKey(name) }))
    .executeTakeFirst();
  if (namesake && namesake.id !== id) throw invalid('name', 'already_taken');
  if (kind !== current.kind && (current.is_default || (await isUsed(db, id))))
    throw invalid('kind', 'fund_kind_is_fixed');
  if (current.is_default && !is_default) throw invalid('is_default', 'default_fund_stays', { name });
  if (is_default && !status) throw invalid('status', 'default_fund_stays', { name });
  const account =
    kind === 'banking' ? await changedAccount(db, current, input, 'account_number') : NO_ACCOUNT;

  const becomesDefault = is_default && !current.is_default;
  if (kind === 'banking' && is_default && (becomesDefault || !isSameAccount(current, account))) {
    // These are the store's bank details, to which every paper sends the customers' money.
    if (!can(actor, 'store-update')) throw forbidden('default_account_is_stores');
    await raiseVersions(db, [{ entity: 'store', entity_id: store_id }]);
  }
  if (becomesDefault) {
    const former = await funds.load(
      context,
      (await findFund(db, store_id, { payment_method: kind }, 'kind')).id,
    );
    await db.updateTable('funds').set({ is_default: 0 }).where('id', '=', former.id).execute();
    await funds.changed(context, former);
  }
  return { store_id, kind, is_default, status, ...namedColumns(name), ...account };
}

export async function createFund(context: Context, input: FundCreate): Promise<FundView> {
  const store = await lockStore(context, input.store_id);
  const blank = { ...NO_ACCOUNT, store_id: store.id, is_default: 0, status: 1 } as const;
  const { id } = await context.db
    .insertInto('funds')
    .values(await settle(context, { ...blank, name: input.name, kind: input.kind }, input))
    .returning('id')
    .executeTakeFirstOrThrow();
  return funds.created(context, id);
}

export async function updateFund(context: Context, id: number, input: FundUpdate): Promise<FundView> {
  await lockStoreOf(context, 'funds', id);
  const before = await funds.load(context, id);
  refuseStale(before, input.version);
  await context.db
    .updateTable('funds')
    .set(await settle(context, before, input))
    .where('id', '=', id)
    .execute();
  return funds.changed(context, before);
}

export async function deleteFund(context: Context, id: number): Promise<void> {
  await lockStoreOf(context, 'funds', id);
  const fund = await funds.load(context, id);
  if (fund.is_default) throw conflict('default_fund_stays', { name: fund.name });
  if (await isUsed(context.db, id)) throw conflict('used_by_documents', { name: fund.name });
  await funds.deleted(context, fund);
  await context.db.deleteFrom('funds').where('id', '=', id).execute();
  await deleteImage(context.db, fund.qr_id);
}

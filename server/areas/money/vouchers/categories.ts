import { DEPOSIT_CATEGORY } from '../../../../domain/containers';
import { OPENING_CASH_CATEGORY } from '../../../../domain/documents';
import { uniqueKey } from '../../../../domain/text';
import { flag } from '../../../db/flag';
import type { Row } from '../../../db/types';
import { storesBeside } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { invalid } from '../../../messages/refusals';
import { countsInProfit, voucherCategories } from '../../catalogue';

/** What a voucher keeps of its category, so that a later change of the category alters no past figure. */
export type CategoryTerms = Pick<Row<'vouchers'>, 'category_id' | 'counts_in_profit' | 'is_opening'>;

function isOpeningName(name: string): boolean {
  return uniqueKey(name) === uniqueKey(OPENING_CASH_CATEGORY);
}

/** A new name joins the locked store's list. */
export async function categoryNamed(context: Context, storeId: number, name: string): Promise<CategoryTerms> {
  const { db } = context;
  const id = await voucherCategories.ensure(context, storeId, name, {
    counts_in_profit: countsInProfit(name),
  });
  // Marked, so that it is still known once it is renamed.
  if (isOpeningName(name))
    await db
      .updateTable('voucher_categories')
      .set({ is_opening: 1 })
      .where('store_id', 'in', storesBeside(storeId))
      .where('name_key', '=', uniqueKey(name))
      .execute();
  const { counts_in_profit, is_opening } = await db
    .selectFrom('voucher_categories')
    .select(['counts_in_profit', 'is_opening'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return { category_id: id, is_opening, counts_in_profit: flag(counts_in_profit === 1 && !is_opening) };
}

/** Typed by hand it would be held for nobody, and could never be refunded. A store without containers is free to. */
export async function refuseLooseDeposit({ db }: Context, storeId: number, category: string): Promise<void> {
  if (uniqueKey(category) !== uniqueKey(DEPOSIT_CATEGORY)) return;
  const kinds = db.selectFrom('containers').select('id').where('store_id', '=', storeId);
  if (await kinds.limit(1).executeTakeFirst()) throw invalid('category', 'deposit_needs_move');
}

/** The names under which a voucher is opening cash, the store's own first. */
export async function openingCategories({ db }: Context, storeId: number): Promise<string[]> {
  const marked = await db
    .selectFrom('voucher_categories')
    .select('name')
    .where((eb) => eb.and({ store_id: storeId, is_opening: 1 }))
    .orderBy('id')
    .execute();
  const names = marked.map(({ name }) => name);
  return names.some(isOpeningName) ? names : [...names, OPENING_CASH_CATEGORY];
}

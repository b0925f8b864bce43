import { DEPOSIT_CATEGORY } from '../../../../domain/containers';
import { OPENING_CASH_CATEGORY } from '../../../../domain/documents';
import { uniqueKey } from '../../../../domain/text';
import type { TaxGroup } from '../../../../domain/household-tax';
import { type Flag, flag } from '../../../db/flag';
import type { Db } from '../../../db/types';
import { namedColumns } from '../../../http/named-list';

const UNITS = ['Cái', 'Hộp', 'Thùng', 'Chai', 'Lon', 'Gói', 'Kg'];
const IN_PROFIT: Record<string, TaxGroup> = {
  'Tiền thuê mặt bằng': 'services',
  'Tiền lương': 'wages',
  'Điện nước': 'services',
  'Vận chuyển': 'services',
  'Chi phí khác': 'other',
  'Thu nhập khác': 'other',
};
const OUTSIDE_PROFIT = [OPENING_CASH_CATEGORY, 'Góp vốn', 'Rút vốn', 'Vay và trả nợ vay', 'Nộp thuế GTGT'];

/** For a category that is being added: these few never count, even when deleted and typed again. */
export function countsInProfit(name: string): Flag {
  return flag(![...OUTSIDE_PROFIT, DEPOSIT_CATEGORY].some((known) => uniqueKey(known) === uniqueKey(name)));
}

/** What a new store's lists begin with. They are the store's own data from then on. */
export async function addStartingLists(db: Db, store_id: number): Promise<void> {
  await db
    .insertInto('units')
    .values(UNITS.map((name) => ({ store_id, ...namedColumns(name) })))
    .execute();
  await db
    .insertInto('voucher_categories')
    .values(
      [...Object.keys(IN_PROFIT), ...OUTSIDE_PROFIT].map((name) => ({
        store_id,
        ...namedColumns(name),
        counts_in_profit: countsInProfit(name),
        tax_group: IN_PROFIT[name] ?? 'other',
        is_opening: flag(name === OPENING_CASH_CATEGORY),
      })),
    )
    .execute();
}

import { flag } from '../../db/rows';
import type { Db } from '../../db/types';
import { namedColumns } from '../../http/named-list';

const UNITS = ['Cái', 'Hộp', 'Thùng', 'Chai', 'Lon', 'Gói', 'Kg'];
const IN_PROFIT = [
  'Tiền thuê mặt bằng',
  'Tiền lương',
  'Điện nước',
  'Vận chuyển',
  'Chi phí khác',
  'Thu nhập khác',
];
const OUTSIDE_PROFIT = ['Số dư đầu kỳ', 'Góp vốn', 'Rút vốn', 'Vay và trả nợ vay', 'Nộp thuế GTGT'];

/** What a new store's lists begin with. They are the store's own data from then on. */
export async function addStartingLists(db: Db, store_id: number): Promise<void> {
  await db
    .insertInto('units')
    .values(UNITS.map((name) => ({ store_id, ...namedColumns(name) })))
    .execute();
  await db
    .insertInto('voucher_categories')
    .values(
      [...IN_PROFIT, ...OUTSIDE_PROFIT].map((name) => ({
        store_id,
        ...namedColumns(name),
        counts_in_profit: flag(IN_PROFIT.includes(name)),
      })),
    )
    .execute();
}

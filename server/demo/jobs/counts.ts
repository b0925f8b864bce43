import type { Saved } from '../client';
import type { Job, Workday } from '../shop';

const COUNTING_DAY = '20';

type Stocked = Saved & { stock_quantity: number };

/** Most shelves agree with the books. Only the first `countedShare` of them is reached. */
async function count({ shop, random }: Workday, note: string, countedShare: number): Promise<Saved> {
  const storekeeper = shop.staff[shop.storekeeper];
  const stock = await storekeeper.get<Stocked[]>(
    `/inventory/products?store_id=${shop.id}&per_page=1000&sort_by=name&sort_direction=asc`,
  );
  const details = stock.map(({ id, stock_quantity }, index) => {
    if (index >= stock.length * countedShare) return { product_id: id, actual_quantity: null };
    const goods = shop.goods.find((item) => item.id === id);
    const difference = goods && random.chance(0.15) ? random.between(-6, 2) : 0;
    const actual_quantity = Math.max(stock_quantity + difference, 0);
    if (goods) goods.stock = Math.min(goods.stock, actual_quantity);
    return { product_id: id, actual_quantity };
  });
  return storekeeper.post('/inventory-check-sheet', { store_id: shop.id, note, details });
}

/** Everything is counted once a month, and today's count is left half done. */
export const countStock: Job = async (day) => {
  const { shop, date, daysLeft } = day;
  if (daysLeft === 0) await count(day, 'Kiểm đột xuất, chiều đếm tiếp', 0.5);
  else if (date.endsWith(COUNTING_DAY)) {
    const { id } = await count(day, `Kiểm kho tháng ${Number(date.slice(5, 7))}`, 1);
    await shop.staff.owner.post(`/inventory-check-sheet/approve/${id}`);
  }
};

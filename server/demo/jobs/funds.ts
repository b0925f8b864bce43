import { OPENING_CASH_CATEGORY } from '../../../domain/documents';
import { PEOPLE } from '../cast/people';
import type { Saved } from '../client';
import { share } from '../prices';
import type { Job, Shop } from '../shop';
import { pay, receive } from './vouchers';

const TILL_FLOAT = 20_000_000;
const QUARTERLY_TAX_DAY = /-(01|04|07|10)-25$/;

async function putInCapital(shop: Shop): Promise<void> {
  const capital = { category: 'Góp vốn', name: PEOPLE.owner.name, note: 'Góp vốn kinh doanh' };
  await receive(shop, { ...capital, value: shop.capital - TILL_FLOAT, payment_method: 'banking' });
  const float = { ...capital, category: OPENING_CASH_CATEGORY, note: 'Tiền mặt có sẵn trong két' };
  await receive(shop, { ...float, value: TILL_FLOAT, payment_method: 'cash' });
}

/** Each fund keeps a float, and the rest goes to the account that pays the suppliers. */
async function bankTheTakings(shop: Shop): Promise<void> {
  const bookkeeper = shop.staff[shop.bookkeeper];
  const [to_fund_id] = shop.accountIds;
  const funds = await bookkeeper.get<(Saved & { kind: string; balance: number })[]>(
    `/funds?store_id=${shop.id}`,
  );
  for (const { id, kind, balance } of funds) {
    const value = share(balance - TILL_FLOAT, 100, 5_000_000);
    if (id === to_fund_id || value <= 0) continue;
    const note = kind === 'cash' ? 'Nộp tiền mặt vào tài khoản' : 'Gom tiền về tài khoản chính';
    await bookkeeper.post('/abilities/move', {
      store_id: shop.id,
      from_fund_id: id,
      to_fund_id,
      value,
      note,
    });
  }
}

/** Money that is neither income nor expense. */
export const manageFunds: Job = async ({ shop, date, age, random }) => {
  if (age === 0) await putInCapital(shop);
  if (age % 14 === 13) await bankTheTakings(shop);
  if (age > 90 && QUARTERLY_TAX_DAY.test(date)) {
    await pay(shop, {
      category: 'Nộp thuế GTGT',
      name: 'Kho bạc Nhà nước',
      note: 'Thuế GTGT quý trước',
      value: share(shop.monthly.wages, random.between(70, 100), 1e3),
      payment_method: 'banking',
    });
  }
};

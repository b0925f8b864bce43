import { sumBy } from '../../../domain/arithmetic';
import { addDays, type Day, formatDay } from '../../../domain/dates';
import type { Dong } from '../../../domain/money';
import { foldText } from '../../../domain/text';
import { formOf, type Saved } from '../client';
import type { Job, Shop } from '../shop';

const DAYS = 10;

interface Transfer {
  date: Day;
  amount: Dong;
  note: string;
}

interface Unlinked extends Saved, Pick<Transfer, 'date' | 'amount'> {
  name: string;
}

interface Debtor {
  name: string;
  payment_code: string;
  debt: Dong;
}

const asBanksWrite = (text: string): string => foldText(text).toUpperCase();

/** Today's transfers, which nobody has typed: two with their codes, and some that need a person. */
async function newTransfers({ id, staff }: Shop, date: Day): Promise<Transfer[]> {
  const agents = await staff.owner.get<Debtor[]>(
    `/agency?store_id=${id}&sort_by=debt&sort_direction=desc&per_page=4`,
  );
  const payments = agents
    .filter(({ debt }) => debt > 0)
    .map(({ name, payment_code, debt }, nth) => ({
      amount: nth === 3 ? debt : Math.min(debt, (nth + 2) * 1_000_000),
      note: `MBVCB.48210${nth}.${nth < 2 ? payment_code : asBanksWrite(`${name} trả tiền hàng`)}.CT tu 000011122${nth}`,
    }));
  const others = [
    { amount: 1_250_000, note: 'CT nhanh 247 den: chuyen tien' },
    { amount: -55_000, note: 'THU PHI DICH VU SMS' },
  ];
  return [...payments, ...others].map((transfer) => ({ ...transfer, date }));
}

/** The main account's statement of the last days. It shows what was typed meanwhile, which is then linked to it. */
export const importStatements: Job = async ({ shop, date, daysLeft }) => {
  if (daysLeft > 0) return;
  const { owner } = shop.staff;
  const [fund_id = 0] = shop.accountIds;
  const since = `date[startDate]=${addDays(date, -DAYS)}&sort_by=date&sort_direction=asc&per_page=200`;
  const typed = await owner.get<Unlinked[]>(`/bank-lines/vouchers?fund_id=${fund_id}&${since}`);
  const transfers = [
    ...typed.map((voucher) => ({ ...voucher, note: asBanksWrite(`IBFT ${voucher.name.replace('→', '-')}`) })),
    ...(await newTransfers(shop, date)),
  ];

  let balance =
    (await owner.get<{ balance: Dong }>(`/funds/${fund_id}`)).balance - sumBy(typed, ({ amount }) => amount);
  const rows = transfers.map(({ date: day, amount, note }, nth) => {
    balance += amount;
    return [
      formatDay(day),
      `5254 - ${10_000 + nth}`,
      Math.max(-amount, 0),
      Math.max(amount, 0),
      balance,
      note,
    ].join(';');
  });
  const form = formOf({ fund_id, file_name: 'sao-ke.csv' });
  form.set(
    'file',
    new Blob([['Ngày giao dịch;Số tham chiếu;Ghi nợ;Ghi có;Số dư;Mô tả', ...rows].join('\n')]),
  );
  await owner.post('/bank-lines/import', form);

  const lines = await owner.get<Saved[]>(`/bank-lines?fund_id=${fund_id}&${since}`);
  for (const [nth, { id }] of typed.entries())
    await owner.post(`/bank-lines/match/${lines[nth]?.id}`, { voucher_id: id });
};

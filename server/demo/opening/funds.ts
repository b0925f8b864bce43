import type { Client, Saved } from '../client';

const FURTHER_ACCOUNTS = [
  { name: 'Techcombank', bank_bin: '970407' },
  { name: 'MB Bank', bank_bin: '970422' },
];

/** A store's funds besides its two defaults. */
export interface Funds {
  /** The till that takes the walk-in customers' cash. */
  counterTillId: number;
  /** Its bank accounts, the default first. */
  accountIds: number[];
}

export async function addFunds(owner: Client, store_id: number): Promise<Funds> {
  const [main] = await owner.get<(Saved & { account_name: string })[]>(
    `/funds?store_id=${store_id}&kind=banking`,
  );
  if (!main) throw new Error('The store has no default account');
  await owner.put(`/funds/${main.id}`, { name: 'Vietcombank' });
  const accountIds = [main.id];
  for (const account of FURTHER_ACCOUNTS) {
    const holder = { account_name: main.account_name, account_number: `0000${account.bank_bin}${store_id}` };
    accountIds.push((await owner.post('/funds', { ...account, ...holder, store_id, kind: 'banking' })).id);
  }
  const till = await owner.post('/funds', { store_id, kind: 'cash', name: 'Két quầy bán lẻ' });
  return { counterTillId: till.id, accountIds };
}

import type { App } from '../../app';
import { DEMO_PASSWORD, PEOPLE, USER_NAMES, type UserName } from '../cast/people';
import { BRANCH, DEPOT } from '../cast/stores';
import { createClient, formOf, type Saved, send } from '../client';
import type { Shop, Staff } from '../shop';
import { addCatalogue, adoptCatalogue } from './catalogue';
import { openCounter } from './counter';
import { addFunds } from './funds';
import { phone } from './numbers';
import { addAgents, addSuppliers, findPartners } from './partners';
import { addPriceLists } from './price-lists';
import { addPrinters } from './printers';

export function accountOf(user_name: UserName) {
  const serial = USER_NAMES.indexOf(user_name) + 1;
  return {
    user_name,
    password: DEMO_PASSWORD,
    name: PEOPLE[user_name].name,
    email: `${user_name}@songxanh.example`,
    phone: phone(serial),
    identity_number: `09200000000${serial}`,
    address: `${serial * 13} Trần Hưng Đạo, Cần Thơ`,
  };
}

async function hire({ admin }: Staff, store_id: number): Promise<Map<UserName, number>> {
  const roles = await admin.get<(Saved & { name: string })[]>('/roles');
  const ids = new Map<UserName, number>();
  for (const user of USER_NAMES.filter((name) => name !== 'admin' && name !== 'grocer')) {
    const role = roles.find(({ name }) => name === PEOPLE[user].role)?.id;
    ids.set(user, (await admin.post('/accounts', { ...accountOf(user), role, store_id })).id);
  }
  return ids;
}

/** From an empty database to a store and its branch, with their people, products and partners. */
export async function openCompany({ server, setupToken: token }: App): Promise<Shop[]> {
  await send(server, 'POST', '/setup', { payload: { ...accountOf('admin'), token, store: DEPOT.profile } });
  const staff = Object.fromEntries(
    USER_NAMES.map((user) => [user, createClient(server, user, DEMO_PASSWORD)]),
  ) as Staff;
  const { store_id } = await staff.admin.get<{ store_id: number }>('/auth/get-user');
  await staff.admin.put(`/stores/${store_id}`, formOf(DEPOT.profile));
  const accountIds = await hire(staff, store_id);
  const { owner } = staff;

  const depot = { ...DEPOT, id: store_id };
  const catalogue = await addCatalogue(owner, depot);
  await addSuppliers(owner, depot.id);
  await addAgents(owner, depot, [], accountIds);

  const branch = {
    ...BRANCH,
    id: (await owner.post('/stores', formOf({ ...BRANCH.profile, branch_of: depot.id }))).id,
  };
  await addAgents(owner, branch, depot.customers, accountIds);

  const shops: Shop[] = [];
  for (const store of [
    { ...depot, ...catalogue },
    { ...branch, ...(await adoptCatalogue(owner, branch)) },
  ]) {
    await addPrinters(owner, store.id);
    const funds = await addFunds(owner, store.id);
    shops.push({ ...store, staff, ...funds, ...(await findPartners(owner, store)) });
  }
  await addPriceLists(shops);
  if (shops[0]) await openCounter(shops[0]);
  return shops;
}

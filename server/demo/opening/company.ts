import type { App } from '../../app';
import { DEMO_PASSWORD, PEOPLE, USER_NAMES, type UserName } from '../cast/people';
import { BRANCH, DEPOT } from '../cast/stores';
import { createClient, formOf, type Saved, send } from '../client';
import type { Shop, Staff } from '../shop';
import { addCatalogue } from './catalogue';
import { addFunds } from './funds';
import { phone } from './numbers';
import { addAgents, addSuppliers, findWalkIn } from './partners';
import { addPrinters } from './printers';

function accountOf(user_name: UserName) {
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

async function hire({ admin }: Staff, store_id: number, branchId: number): Promise<Map<UserName, number>> {
  const roles = await admin.get<(Saved & { name: string })[]>('/roles');
  const ids = new Map<UserName, number>();
  for (const user of USER_NAMES.filter((name) => name !== 'admin')) {
    const role = roles.find(({ name }) => name === PEOPLE[user].role)?.id;
    const store_ids = user === 'owner' ? [branchId] : [];
    ids.set(user, (await admin.post('/accounts', { ...accountOf(user), role, store_id, store_ids })).id);
  }
  return ids;
}

/** From an empty database to two stores with their people, products and partners. */
export async function openCompany({ server, setupToken: token }: App): Promise<Shop[]> {
  await send(server, 'POST', '/setup', { payload: { ...accountOf('admin'), token, store: DEPOT.profile } });
  const staff = Object.fromEntries(
    USER_NAMES.map((user) => [user, createClient(server, user, DEMO_PASSWORD)]),
  ) as Staff;
  const { store_id } = await staff.admin.get<{ store_id: number }>('/auth/get-user');
  const depot = await staff.admin.put(`/stores/${store_id}`, formOf(DEPOT.profile));
  const branch = await staff.admin.post('/stores', formOf(BRANCH.profile));
  const accountIds = await hire(staff, depot.id, branch.id);

  const shops: Shop[] = [];
  for (const store of [
    { ...DEPOT, id: depot.id },
    { ...BRANCH, id: branch.id },
  ]) {
    await addPrinters(staff.owner, store.id);
    shops.push({
      ...store,
      staff,
      ...(await addFunds(staff.owner, store.id)),
      ...(await addCatalogue(staff.owner, store)),
      suppliers: await addSuppliers(staff.owner, store.id),
      walkInId: await findWalkIn(staff.owner, store.id),
      agents: await addAgents(staff.owner, store, accountIds),
    });
  }
  return shops;
}

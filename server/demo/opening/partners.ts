import { SUPPLIERS } from '../cast/partners';
import type { UserName } from '../cast/people';
import type { StorePlan } from '../cast/stores';
import type { Client, Saved } from '../client';
import type { Agent, Supplier } from '../shop';
import { nameList } from './names';
import { phone, taxCode } from './numbers';

export async function addSuppliers(owner: Client, store_id: number): Promise<Supplier[]> {
  const groupId = nameList(owner, '/group-supplier', store_id);
  const suppliers: Supplier[] = [];
  for (const [index, plan] of SUPPLIERS.entries()) {
    const { id } = await owner.post('/supplier', {
      store_id,
      name: plan.name,
      address: plan.address,
      phone: phone(20 + index),
      tax: taxCode(20 + index),
      name_employee: plan.contact,
      group_supplier_id: await groupId(plan.group),
    });
    suppliers.push({ ...plan, id });
  }
  return suppliers;
}

export async function findWalkIn(owner: Client, storeId: number): Promise<number> {
  const agents = await owner.get<(Saved & { is_default: boolean })[]>(`/agency?store_id=${storeId}`);
  const walkIn = agents.find((agent) => agent.is_default);
  if (!walkIn) throw new Error('The store has no walk-in agent.');
  return walkIn.id;
}

export async function addAgents(
  owner: Client,
  store: StorePlan & Saved,
  accountIds: ReadonlyMap<UserName, number>,
): Promise<Agent[]> {
  const agents: Agent[] = [];
  for (const [index, plan] of store.customers.entries()) {
    const serial = 30 * store.id + index;
    const { id } = await owner.post('/agency/upsert', {
      store_id: store.id,
      name: plan.name,
      address: plan.address,
      phone: phone(serial),
      tax: plan.habit === 'on_delivery' ? null : taxCode(serial),
      credit_limit: plan.credit_limit,
      sales_id: plan.seller && accountIds.get(plan.seller),
    });
    agents.push({ ...plan, id });
  }
  return agents;
}

import { type AgentPlan, SUPPLIERS } from '../cast/partners';
import type { UserName } from '../cast/people';
import type { StorePlan } from '../cast/stores';
import type { Client, Saved } from '../client';
import type { Shop } from '../shop';
import { idsByName, nameList } from './names';
import { phone, taxCode } from './numbers';

const PAYMENT_DAYS = { on_delivery: null, on_time: 20, in_parts: 30, late: 30 };

export async function addSuppliers(owner: Client, store_id: number): Promise<void> {
  const groupId = nameList(owner, '/group-supplier', store_id);
  for (const [index, plan] of SUPPLIERS.entries()) {
    await owner.post('/supplier', {
      store_id,
      name: plan.name,
      address: plan.address,
      phone: phone(20 + index),
      tax: taxCode(20 + index),
      name_employee: plan.contact,
      payment_days: plan.terms,
      shipping_delay: 2 + index,
      group_supplier_id: await groupId(plan.group),
    });
  }
}

/** Those of a store's customers that the business does not have yet. */
export async function addAgents(
  owner: Client,
  store: StorePlan & Saved,
  known: readonly AgentPlan[],
  accountIds: ReadonlyMap<UserName, number>,
): Promise<void> {
  for (const [index, plan] of store.customers.entries()) {
    if (known.some(({ name }) => name === plan.name)) continue;
    const serial = 30 * store.id + index;
    await owner.post('/agency/upsert', {
      store_id: store.id,
      name: plan.name,
      address: plan.address,
      phone: phone(serial),
      tax: plan.habit === 'on_delivery' ? null : taxCode(serial),
      credit_limit: plan.credit_limit,
      payment_days: PAYMENT_DAYS[plan.habit],
      sales_id: plan.seller && accountIds.get(plan.seller),
    });
  }
}

/** A store's own rows of the partners that it deals with. */
export async function findPartners(
  owner: Client,
  store: StorePlan & Saved,
): Promise<Pick<Shop, 'agents' | 'suppliers' | 'walkInId'>> {
  const [agentId, supplierId] = [
    await idsByName(owner, '/agency', store.id),
    await idsByName(owner, '/supplier', store.id),
  ];
  return {
    agents: store.customers.map((plan) => ({ ...plan, id: agentId(plan.name) })),
    suppliers: SUPPLIERS.map((plan) => ({ ...plan, id: supplierId(plan.name) })),
    walkInId: agentId('Khách lẻ'),
  };
}

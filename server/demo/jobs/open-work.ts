import { endOfThisWeek } from '../../../domain/due-dates';
import type { Saved } from '../client';
import type { Job } from '../shop';
import { agentBasket } from './baskets';
import { inCash } from './collecting';
import { sellOffline } from './offline';
import { approveOrder, draftOrder, someAgent, takeFromShelves } from './orders';
import { orderGoods, overdueSupplier, shortfall } from './purchasing';
import { importDelivery } from './supplier-invoice';

/** Half of the first line is delivered now, and the rest waits as a back-order. */
const deliverInPart: Job = async (day) => {
  const basket = agentBasket(day);
  if (basket.length === 0) return;
  const order = await draftOrder(day.shop, someAgent(day).id, basket, {
    note: 'Xe đầy, giao làm hai chuyến',
  });
  const details = order.details
    .slice(0, 1)
    .map(({ id, quantity }) => ({ id, quantity: Math.ceil(quantity / 2) }));
  await approveOrder(day.shop, order, { details });
  takeFromShelves(basket);
};

/** A sales person has just taken cash from a slow payer, and still holds it. */
const collectOnTheRoad: Job = async (day) => {
  const agent = day.shop.agents.find(({ habit, seller }) => habit === 'late' && seller);
  if (agent) await inCash(agent, 3_000_000)(day);
};

/** A slow payer is given until Sunday for its oldest order. */
const extendCredit: Job = async ({ shop }) => {
  const agent = shop.agents.find(({ habit }) => habit === 'late');
  if (!agent) return;
  const { owner } = shop.staff;
  const [oldest] = await owner.get<(Saved & { document_kind: string })[]>(
    `/agency/dues?agency_id=${agent.id}&sort_by=date`,
  );
  if (oldest?.document_kind !== 'order') return;
  await owner.post(`/debt/due-date/${oldest.id}`, {
    due_date: endOfThisWeek(),
    reason: 'Khách xin khất đến cuối tuần',
  });
};

/** The last days leave drafts for the visitor to approve. */
export const leaveOpenWork: Job = async (day) => {
  const { shop, daysLeft } = day;
  if (daysLeft > 2) return;
  if (daysLeft === 1) await deliverInPart(day);
  const basket = agentBasket(day);
  if (basket.length > 0) await draftOrder(shop, someAgent(day).id, basket, { note: 'Chờ khách xác nhận' });
  if (daysLeft > 0) return;
  await collectOnTheRoad(day);
  await extendCredit(day);
  await sellOffline(day);
  const supplier = overdueSupplier(shop);
  if (!supplier) return;
  // The rest is left for the visitor to order.
  const purchases = shortfall(day, supplier).slice(0, 2);
  if (purchases.length === 0) return;
  await orderGoods(day, supplier, purchases);
  await importDelivery(day, supplier, purchases);
};

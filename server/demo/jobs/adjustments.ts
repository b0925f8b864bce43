import type { Job, Shop } from '../shop';

const REBATE_DAY = /-(01|04|07|10)-05$/;
const WRITE_OFF_EVERY_DAYS = 120;
const DRINKS_VAT = 10;

function adjust(shop: Shop, fields: object): Promise<unknown> {
  return shop.staff.owner.post('/debt-adjustments', { store_id: shop.id, ...fields });
}

/** The agent who orders most has a rebate on the last quarter, and a supplier grants the store a bonus. */
const settleRebates: Job = async ({ shop, random }) => {
  const [best] = shop.agents.toSorted((a, b) => b.weight - a.weight);
  const terms = { kind: 'price', vat: DRINKS_VAT };
  await adjust(shop, {
    ...terms,
    agency_id: best?.id,
    value: -random.between(5, 15) * 100_000,
    note: 'Chiết khấu doanh số quý trước',
  });
  await adjust(shop, {
    ...terms,
    supplier_id: random.pick(shop.suppliers).id,
    value: -random.between(10, 30) * 100_000,
    note: 'Thưởng sản lượng quý trước',
  });
};

const forgiveOddAmount: Job = async ({ shop, random }) => {
  const agent = shop.agents.find(({ habit }) => habit === 'late');
  if (!agent) return;
  const { debt } = await shop.staff.owner.get<{ debt: number }>(`/agency/${agent.id}`);
  const value = random.between(150, 450) * 1_000;
  if (debt > value)
    await adjust(shop, {
      kind: 'write_off',
      agency_id: agent.id,
      value: -value,
      note: 'Xoá khoản nợ lẻ khó đòi',
    });
};

/** Debts that change without goods or cash. */
export const adjustDebts: Job = async (day) => {
  if (day.age > 90 && REBATE_DAY.test(day.date)) await settleRebates(day);
  if (day.daysLeft % WRITE_OFF_EVERY_DAYS === 1) await forgiveOddAmount(day);
};

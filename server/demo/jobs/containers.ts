import type { Saved } from '../client';
import type { Job, Shop } from '../shop';

const CRATE = { name: 'Két nhựa Sếu Đỏ', deposit: 40_000 };
const CRATED = 'Bia chai';
/** The crates come into use this long before today, with the balances from the notebook. */
const DAYS_IN_USE = 75;

interface Balance {
  agency_id: number | null;
  supplier_id: number | null;
  container_id: number;
  quantity: number;
  deposit: number;
}

function move(shop: Shop, fields: object): Promise<unknown> {
  return shop.staff.owner.post('/container-moves', { store_id: shop.id, payment_method: 'cash', ...fields });
}

/** The first store's edit reaches the branch. */
async function packBottledBeer({ id: store_id, staff: { owner }, goods }: Shop): Promise<void> {
  const crate = await owner.post('/containers', { ...CRATE, store_id });
  for (const { id } of goods.filter(({ subCategory }) => subCategory === CRATED)) {
    const { alt_units } = await owner.get<{ alt_units: object[] }>(`/products/${id}`);
    await owner.put(`/products/${id}`, {
      alt_units: alt_units.map((unit) => ({ ...unit, container_id: crate.id })),
    });
  }
}

async function enterNotebook(shop: Shop): Promise<void> {
  const [crate] = await shop.staff.owner.get<Saved[]>(`/containers/all?store_id=${shop.id}`);
  const opening = { type: 'opening', container_id: crate?.id };
  await move(shop, { ...opening, quantity: 60 });
  for (const [index, { id }] of shop.agents.slice(0, 5).entries()) {
    const quantity = 10 + 5 * index;
    await move(shop, {
      ...opening,
      agency_id: id,
      quantity,
      deposit: index % 2 ? 0 : quantity * CRATE.deposit,
    });
  }
}

/** Each week some agents hand back most of their empties, and the brewery takes what it is owed of them. */
const roundUpEmpties: Job = async ({ shop, daysLeft }) => {
  const { owner } = shop.staff;
  const balances = await owner.get<Balance[]>(
    `/container-balances?store_id=${shop.id}&sort_by=quantity&sort_direction=desc&per_page=50`,
  );
  const holding = balances.filter(
    ({ agency_id, quantity }) => agency_id && agency_id !== shop.walkInId && quantity > 4,
  );
  for (const { agency_id, container_id, quantity } of holding.slice(0, 3))
    await move(shop, { agency_id, container_id, quantity: -Math.floor(quantity * 0.7) });

  const [next] = holding.slice(3);
  const ofNext = next && { agency_id: next.agency_id, container_id: next.container_id };
  if (ofNext && daysLeft === 8)
    await move(shop, { ...ofNext, type: 'loss', quantity: -2, charge: 2 * CRATE.deposit, note: 'Vỡ két' });
  if (ofNext && daysLeft === 1) await move(shop, { ...ofNext, quantity: 0, deposit: 4 * CRATE.deposit });

  const owed = balances.find(({ supplier_id, quantity }) => supplier_id && quantity > 0);
  const [stock] = await owner.get<{ empties: number }[]>(`/container-stock?store_id=${shop.id}`);
  const quantity = Math.floor(Math.min(owed?.quantity ?? 0, stock?.empties ?? 0) / 2);
  if (quantity > 0)
    await move(shop, {
      supplier_id: owed?.supplier_id,
      container_id: owed?.container_id,
      quantity: -quantity,
    });
};

export const keepContainers: Job = async (day) => {
  const { shop, shops, daysLeft } = day;
  if (daysLeft === DAYS_IN_USE && shop === shops[0]) await packBottledBeer(shop);
  if (daysLeft === DAYS_IN_USE) await enterNotebook(shop);
  else if (daysLeft < DAYS_IN_USE && daysLeft % 7 === 1) await roundUpEmpties(day);
};

import { hasStatus, isRefusal } from '../providers/apiError';
import type { BodyOf, Schemas } from '../providers/apiTypes';
import { isOnline } from '../providers/connection';
import { dataProvider } from '../providers/dataProvider';
import { change, complete, discard, isCompleted, keep, originIn } from './queue';
import type { Device, Sale } from './types';

/** As long as a customer is kept waiting for the server. */
const PATIENCE_MS = 3_000;

type Body = BodyOf<'/counter/sales'>;
type Known = Omit<Device, 'submit'>;

/** The server prices it again, and refuses it if that gives another total. */
function onlineBody({ details, discount_amount, discount_promotion_id, ...sale }: Sale): Body {
  return {
    ...sale,
    sold_at: undefined,
    discount_amount: discount_promotion_id ? undefined : discount_amount,
    details: details
      .filter(({ promotion_id }) => !promotion_id)
      .map(({ product_id, unit, quantity, is_gift, is_typed, unit_price }) => ({
        product_id,
        unit,
        quantity,
        is_gift,
        unit_price: is_typed ? unit_price : undefined,
      })),
  };
}

function offlineBody({ details, ...sale }: Sale, device: Known): Body {
  return {
    ...sale,
    offline: true,
    prices_include_vat: device.setup.prices_include_vat,
    details: details.map(({ is_typed, ...line }) => ({
      ...line,
      name: device.product(line.product_id)?.name,
      price_source: is_typed ? 'typed' : 'product',
    })),
  };
}

export async function submitSale(sale: Sale, device: Known): Promise<Schemas['Order'] | null> {
  const { client_id, store_id, agency_id, total, sold_at } = sale;
  const customer = agency_id === undefined ? undefined : device.customer(agency_id)?.name;
  const entry = { ...originIn(store_id), kind: 'sale', client_id, customer, total } as const;

  if (isOnline.get()) {
    const body = onlineBody(sale);
    // Should this tab die now, the sale is sent as it is here, under all the rules.
    const kept = await keep({ ...entry, state: 'trying', body: { ...body, sold_at } });
    if (kept && isCompleted(kept)) return null;
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const { data } = await dataProvider.act('/counter/sales', { body, signal });
      const order = 'id' in data ? data : null;
      await discard(client_id).catch(() => undefined);
      return order;
    } catch (error) {
      if (isRefusal(error) || hasStatus(error, 401)) {
        // Another tab may have completed it meanwhile, and then it has happened.
        const left = change(client_id, (held) => (held && isCompleted(held) ? held : undefined));
        if (await left.catch(() => undefined)) return null;
        // A price may have changed, and the screen must show the new one.
        if (hasStatus(error, 422)) await device.refresh();
        throw error;
      }
      if (!hasStatus(error, 500, 507)) isOnline.set(false);
    }
  }
  const body = { ...offlineBody(sale, device), sold_by: entry.user_id };
  await complete({ ...entry, state: 'waiting', body });
  return null;
}

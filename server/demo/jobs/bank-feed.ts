import type { Job } from '../shop';

/** From today on. The demo's mock takes any token, and knows every account of the business. */
export const connectBankFeed: Job = async ({ shop, shops, daysLeft }) => {
  if (daysLeft === 0 && shop === shops.at(-1))
    await shop.staff.owner.post('/bank-feeds', { store_id: shops[0]?.id, api_token: 'demo' });
};

import { addDays, addMonths, firstOfMonth } from '../../../domain/dates';
import { formOf } from '../client';
import type { Job } from '../shop';

/** Today the certificates' dates are entered, one of them close to expiry, and old months are locked. */
export const doPaperwork: Job = async ({ shop, date, daysLeft }) => {
  if (daysLeft > 0) return;
  const certificate = (name: string, daysToExpiry: number, months: number): Record<string, string> => {
    const expiry = addDays(date, daysToExpiry);
    return { [`${name}_registed_at`]: addMonths(expiry, -months), [`${name}_expired_at`]: expiry };
  };
  const fields = {
    ...certificate('es_token', 24, 36),
    ...certificate('es_hsm_token', 410, 24),
    ...certificate('tax_sv', 190, 12),
    books_locked_until: addDays(addMonths(firstOfMonth(date), -3), -1),
  };
  await shop.staff.admin.put(`/stores/${shop.id}`, formOf(fields));
};

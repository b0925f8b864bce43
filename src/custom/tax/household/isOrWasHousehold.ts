import type { Schemas } from '../../../providers/apiTypes';

/** One that has become a company keeps the figures and books of its time as a household. */
export function isOrWasHousehold({ is_company, household_until }: Schemas['StoreProfile']): boolean {
  return is_company === 0 || Boolean(household_until);
}

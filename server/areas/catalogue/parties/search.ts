import { type Condition, matches } from '../../../db/expressions';
import { orPaymentCode } from '../../../db/payment-codes';

/** The party `p` matches by its name, code or phone, or as an agent by its payment code. */
export function matchesParty(keyword: string | undefined): Condition {
  return orPaymentCode(matches(keyword, 'p.search_text'), keyword, 'agent', 'p');
}

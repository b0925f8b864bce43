import { type Day, today } from '../../../../domain/dates';
import type { PaymentMethod } from '../../../../domain/documents';
import type { Dong } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';

export interface Drawing {
  store_id: number;
  from: PaymentMethod;
  /** Where the store has more than its two defaults. */
  fund?: Schemas['Fund'];
  date: Day | null;
}

/** For `/abilities/ability-report`: the fund on the day of the drawing. */
export function fundQuery({ store_id, from, fund, date }: Drawing) {
  const day = date || today();
  return { store_id, payment_method: from, fund_id: fund?.id, 'date[startDate]': day, 'date[endDate]': day };
}

/** A back-dated drawing must be covered both on its day and now. */
export function availableIn({ ending_balance, funds }: Schemas['CashTotals'], { from, fund }: Drawing): Dong {
  return Math.min(ending_balance, fund?.balance ?? funds[from]);
}

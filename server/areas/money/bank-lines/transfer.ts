import type { Day } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';

/** A transfer as a bank reports it. Its texts are clean and within `LIMITS`, and its amount is not 0. */
export interface BankTransfer {
  date: Day;
  /** `HH:mm`. */
  time?: string | null;
  /** Above 0 is money in. It includes `fee`. */
  amount: Dong;
  fee?: Dong;
  note: string;
  reference?: string | null;
  payer_name?: string | null;
  payer_account?: string | null;
  /** After it. */
  balance?: Dong | null;
}

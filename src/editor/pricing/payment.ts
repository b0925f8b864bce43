import type { PaymentMethod } from '../../../domain/documents';
import type { Dong } from '../../../domain/money';

export interface PaymentTerms {
  /** The money handed over. */
  payment: { value: Dong | null; payment_method: PaymentMethod };
  /** Sets what is above the total against the debt, in place of giving change. */
  keeps_excess: boolean;
}

export interface Tender {
  paid: Dong;
  change: Dong;
  /** Whether more than the total was handed over. */
  hasExcess: boolean;
  /** For the approval's request. */
  payment: { value: Dong; payment_method: PaymentMethod; fund_id?: number; tendered?: Dong } | null;
}

export function paymentTerms(value: Dong | null): PaymentTerms {
  return { payment: { value, payment_method: 'cash' }, keeps_excess: false };
}

export function tenderOf({ payment, keeps_excess }: PaymentTerms, total: Dong, fund_id?: number): Tender {
  const given = Math.max(payment.value || 0, 0);
  const paid = keeps_excess ? given : Math.min(given, total);
  return {
    paid,
    change: given - paid,
    hasExcess: given > total,
    payment:
      paid > 0 ? { ...payment, fund_id, value: paid, tendered: given > paid ? given : undefined } : null,
  };
}

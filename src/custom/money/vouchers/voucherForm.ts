import type { Day } from '../../../../domain/dates';
import type { PaymentMethod, VoucherType } from '../../../../domain/documents';
import type { PartyField } from '../../../editor/useParty';

/** Each is the name of the field that holds it. */
export const COUNTERPARTS = ['agency_id', 'supplier_id', 'category'] as const;
type Counterpart = (typeof COUNTERPARTS)[number];

/** Whose debt a voucher lowers. With the other party it is a refund, and raises the debt. */
export const USUAL_PARTY = {
  receipt_voucher: 'agency_id',
  payment_voucher: 'supplier_id',
} as const satisfies Record<VoucherType, PartyField>;

/** What the dialog's own parts read and fill. The declaration may have more fields. */
export interface VoucherValues {
  store_id: number;
  counterpart: Counterpart;
  agency_id: number | null;
  supplier_id: number | null;
  category: string;
  order_id: number | null;
  /** The stock-in that is being paid. Only a preset gives it. */
  receipt_id?: number;
  name: string;
  /** The name that picking a party filled in, to tell it from one that was typed. */
  party_name: string;
  address: string;
  date?: Day | null;
  value: number | null;
  payment_method: PaymentMethod;
}

export type VoucherPreset = Partial<Omit<VoucherValues, 'counterpart'>>;

/** A voucher begun for one party or order never comes back in the dialog of another. */
export function draftName(type: VoucherType, preset: VoucherPreset): string {
  const { store_id, agency_id, supplier_id, category, order_id, receipt_id } = preset;
  return [type, store_id, agency_id, supplier_id, category, order_id ?? receipt_id].join('.');
}

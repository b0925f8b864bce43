import type { Schemas } from '../../providers/apiTypes';
import { useApiQuery } from '../../providers/useApi';
import type { Choice } from '../../ui/inputs/types';
import { PARTY_SOURCES, type PartyField } from '../vouchers/voucherForm';

export type Party = Pick<Schemas['PartyOption'], 'id' | 'store_id' | 'name' | 'address'>;

/** Each kind of party's debt report, and the voucher that settles its debt. */
export const DEBT_SCREENS = {
  agency_id: { path: '/debt/agency', texts: 'resources.agency_debts', voucher: 'receipt_voucher' },
  supplier_id: { path: '/debt/supplier', texts: 'resources.supplier_debts', voucher: 'payment_voucher' },
} as const satisfies Record<PartyField, object>;

export const PARTY_CHOICES: Choice[] = Object.keys(DEBT_SCREENS).map((value) => ({
  value,
  label: `fields.${value}`,
}));

/** An agent or supplier with its present debt. */
export function usePartyOption(field: PartyField, id: number | null): Schemas['PartyOption'] | undefined {
  const { data } = useApiQuery(PARTY_SOURCES[field], {
    query: { id: id ?? undefined },
    enabled: id !== null,
  });
  return data?.data.data.find((option) => option.id === id);
}

import type { Schemas } from '../../providers/apiTypes';
import { useApiQuery } from '../../providers/useApi';

export const PARTIES = {
  agent: { field: 'agency_id', source: '/common/get-agency-options', resource: 'agencies', area: 'customer' },
  supplier: {
    field: 'supplier_id',
    source: '/common/get-supplier-options',
    resource: 'suppliers',
    area: 'supplier',
  },
} as const;

export type PartyKind = keyof typeof PARTIES;
export type Party = Schemas['PartyOption'];

/** An agent or supplier with its present debt, or without an `id` nobody. */
export function useParty(kind: PartyKind, id: number | null): Party | undefined {
  const { data } = useApiQuery(PARTIES[kind].source, {
    query: { id: id ?? undefined },
    enabled: id !== null,
  });
  return data?.data.data[0];
}

import type { PaymentMethod } from '../../domain/documents';
import { STARTING_FUNDS } from '../../domain/funds';
import { useFeature } from './access';
import type { Schemas } from './apiTypes';
import { useApiQuery } from './useApi';

export type FundOption = Schemas['FundOption'];

/** A store's funds, without their balances: undefined while they load, and none where the feature is off. */
export function useFunds(store_id: number): FundOption[] | undefined {
  const enabled = useFeature('funds', store_id);
  const funds = useApiQuery('/funds/all', { query: { store_id }, enabled }).data?.data;
  return enabled ? funds : [];
}

/** Whether there is more to tell apart than cash and the bank. */
export function goesBeyondDefaults(funds: readonly Pick<FundOption, 'is_default'>[] = []): boolean {
  return funds.some(({ is_default }) => !is_default);
}

/** A fund's name, unless that is still the starting one and so says no more than its kind. */
export function ownName(kind: PaymentMethod, name: string | null): string | undefined {
  return name && name !== STARTING_FUNDS[kind] ? name : undefined;
}

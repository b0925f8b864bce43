import { type MockSepay, startMockSepay } from '../sepay/mock';

export const BANK = 'Vietcombank';

/** A token that the tests' mock takes without being told of it. It covers one account. */
export const tokenFor = (account_number: string) => `token-for-${account_number}`;

export function startSepay(): Promise<MockSepay> {
  return startMockSepay(async (token) => {
    const account_number = /^token-for-(\d+)$/.exec(token)?.[1];
    return account_number && [{ account_number, bank_name: BANK }];
  });
}

export function sepaySettings({ url }: MockSepay) {
  return { SEPAY_BASE_URL: url, SEPAY_CALLS_PER_SECOND: '1000', SAMPLE_TRANSFERS: '1' };
}

import { z } from 'zod';
import type { ProviderMode } from '../../domain/server-settings';
import type { Db } from '../db/types';
import type { Settings } from './settings';
import { readSetting, type StoredSetting } from './stored-settings';

// Whether a provider is used, and where. A variable wins over what was chosen on screen.

/** `is_test` outlasts switching off, since it says which kind of accounts the stores hold. */
const Choice = z.object({ is_on: z.boolean().default(false), is_test: z.boolean().default(false) });
export type ProviderChoice = z.output<typeof Choice>;

export interface Provider {
  setting: StoredSetting<ProviderChoice> & { label: string };
  variable: 'VIETTEL_BASE_URL' | 'SEPAY_BASE_URL';
  /** Fixes only whether it is a test. */
  testVariable?: 'SAMPLE_INVOICES';
  addressOf(settings: Settings, isTest: boolean): string;
}

export const VIETTEL: Provider = {
  setting: { name: 'invoicing', label: 'Viettel', schema: Choice },
  variable: 'VIETTEL_BASE_URL',
  testVariable: 'SAMPLE_INVOICES',
  // Test accounts are at the same address.
  addressOf: ({ PROVIDER_ADDRESSES }) => PROVIDER_ADDRESSES.viettel,
};

export const SEPAY: Provider = {
  setting: { name: 'bank_feed', label: 'SePay', schema: Choice },
  variable: 'SEPAY_BASE_URL',
  addressOf: ({ PROVIDER_ADDRESSES }, isTest) => PROVIDER_ADDRESSES[isTest ? 'sepayTest' : 'sepay'],
};

export interface ProviderUse {
  mode: ProviderMode;
  /** Undefined while it is off. */
  url: string | undefined;
}

export async function providerUse(db: Db, settings: Settings, provider: Provider): Promise<ProviderUse> {
  const { setting, variable, testVariable } = provider;
  const given = settings[variable];
  const chosen = given ? { is_on: true, is_test: false } : (await readSetting(db, setting)).value;
  if (!chosen.is_on) return { mode: 'off', url: undefined };
  const isTest = (testVariable && settings[testVariable]) ?? chosen.is_test;
  return { mode: isTest ? 'test' : 'live', url: given ?? provider.addressOf(settings, isTest) };
}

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

/** Whether the variables choose test accounts or live ones. Undefined where they leave it to the screen. */
export function kindByVariables(settings: Settings, provider: Provider): boolean | undefined {
  const { variable, testVariable, addressOf } = provider;
  const given = settings[variable];
  if (testVariable) return settings[testVariable] ?? (given ? false : undefined);
  return given ? new URL(given).origin === addressOf(settings, true) : undefined;
}

export async function providerUse(db: Db, settings: Settings, provider: Provider): Promise<ProviderUse> {
  const given = settings[provider.variable];
  const chosen = given ? undefined : (await readSetting(db, provider.setting)).value;
  if (chosen && !chosen.is_on) return { mode: 'off', url: undefined };
  const isTest = kindByVariables(settings, provider) ?? chosen?.is_test ?? false;
  return { mode: isTest ? 'test' : 'live', url: given ?? provider.addressOf(settings, isTest) };
}

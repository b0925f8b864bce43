import { daysBetween, today, type Day } from '../../../../domain/dates';
import type { User } from '../../../providers/session';

const WARNING_DAYS = 30;

export interface Certificate {
  name: 'es_token' | 'es_hsm_token' | 'tax_sv';
  registeredOn: Day | null;
  expiresOn: Day | null;
  /** Null without an expiry date, and below 0 once it has passed. */
  daysLeft: number | null;
  state: 'unset' | 'valid' | 'expiring' | 'last_day' | 'expired';
}

function stateOf(daysLeft: number | null): Certificate['state'] {
  if (daysLeft === null) return 'unset';
  if (daysLeft <= 0) return daysLeft < 0 ? 'expired' : 'last_day';
  return daysLeft <= WARNING_DAYS ? 'expiring' : 'valid';
}

export function certificatesOf(store: User['store']): Certificate[] {
  return (['es_token', 'es_hsm_token', 'tax_sv'] as const).map((name) => {
    const expiresOn = store[`${name}_expired_at`];
    const daysLeft = expiresOn === null ? null : daysBetween(today(), expiresOn);
    return {
      name,
      registeredOn: store[`${name}_registed_at`],
      expiresOn,
      daysLeft,
      state: stateOf(daysLeft),
    };
  });
}

export function needsRenewal({ state }: Certificate): boolean {
  return state !== 'valid' && state !== 'unset';
}

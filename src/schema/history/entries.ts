import type { TranslateFunction } from 'react-admin';
import type { AuditAction } from '../../../domain/audit';
import type { Schemas } from '../../providers/apiTypes';
import type { Tone } from '../../ui/StatusChip';

export type AuditEntry = Schemas['AuditEntry'];
export type Detail = AuditEntry['details'][number];

export const ACTION_TONES: Record<AuditAction, Tone> = {
  created: 'info',
  changed: 'warning',
  approved: 'success',
  cancelled: 'secondary',
  deleted: 'error',
  restored: 'error',
  clock_confirmed: 'warning',
  joined: 'info',
};

/** Who did it, and by which API key if by one. */
export function authorOf({ account_name, api_key_name }: AuditEntry, translate: TranslateFunction): string {
  if (api_key_name) return translate('history.by_key', { key: api_key_name, name: account_name });
  return account_name ?? translate('history.system');
}

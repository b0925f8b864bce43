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

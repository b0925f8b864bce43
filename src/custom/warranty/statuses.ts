import type { WarrantyStatus } from '../../../domain/documents';
import { choice } from '../../schema/fields';
import type { Tone } from '../../ui/StatusChip';

const TONES: Record<WarrantyStatus, Tone> = {
  received: 'warning',
  in_repair: 'info',
  returned: 'success',
  refused: 'secondary',
};

export const TICKET_STATUS = choice(
  Object.entries(TONES).map(([value, tone]) => ({
    value,
    tone,
    label: `resources.warranty.statuses.${value}`,
  })),
);

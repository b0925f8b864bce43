import { SHIFT_STATUSES } from '../../../../domain/shifts';
import type { Access } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { choice } from '../../../schema/fields';

export type Shift = Schemas['Shift'];
export type ShiftRow = Schemas['ShiftRow'];

export const SHIFTS_PATH = '/shifts';

export const shiftPath = (id: number): string => `${SHIFTS_PATH}/detail/${id}`;

export const SHIFT_STATUS = choice(
  SHIFT_STATUSES.map((value) => ({
    value,
    label: `fields.shift_${value}`,
    tone: value === 'open' ? 'success' : 'secondary',
  })),
);

export function seesShifts({ can }: Access): boolean {
  return can('takings-create') || can('abilities-list');
}

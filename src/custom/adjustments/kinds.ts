import { ADJUSTMENT_KINDS } from '../../../domain/documents';
import type { Choice } from '../../ui/inputs/types';

const TONES = { price: 'info', write_off: 'error', opening: 'secondary' } as const;

export const ADJUSTMENT_CHOICES: Choice[] = ADJUSTMENT_KINDS.map((value) => ({
  value,
  label: `adjustments.kinds.${value}`,
  tone: TONES[value],
}));

import { STOCK_OUT_REASONS } from '../../../domain/documents';
import type { Choice } from '../../ui/inputs/types';

export const REASON_CHOICES: Choice[] = STOCK_OUT_REASONS.map((value) => ({
  value,
  label: `movements.${value}`,
}));

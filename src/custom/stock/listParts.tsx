import type { ReactNode } from 'react';
import type { Schemas } from '../../providers/apiTypes';
import { named, search } from '../../schema/fields';
import type { Choice } from '../../ui/inputs/types';
import { PostingKind } from '../links/PostingKind';

export const PRODUCT_FILTERS = {
  name: search({ label: 'resources.stock.search' }),
  category_id: named('/categories', { label: 'resources.stock.fields.category' }),
};

const TONES = {
  purchase: 'success',
  sale: 'primary',
  return: 'warning',
  supplier_return: 'warning',
  internal: 'error',
  count: 'info',
  transfer: 'info',
  opening_stock: 'info',
} as const satisfies Record<Schemas['StockCardRow']['movement'], Choice['tone']>;

export const MOVEMENT_CHOICES: Choice[] = Object.entries(TONES).map(([value, tone]) => ({
  value,
  tone,
  label: `movements.${value}`,
}));

export function movementOf(row: Pick<Schemas['StockCardRow'], 'movement' | 'is_reversal'>): ReactNode {
  return <PostingKind kinds={MOVEMENT_CHOICES} kind={row.movement} isReversal={row.is_reversal} />;
}

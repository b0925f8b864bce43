import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { STOCK_MOVEMENTS } from '../../../../domain/documents';
import type { Schemas } from '../../../providers/apiTypes';
import { named, search } from '../../../schema/fields';
import { choicesOf } from '../../../ui/choices';
import { PostingKind } from '../../../editor/links/PostingKind';

export const PRODUCT_FILTERS = {
  name: search({ label: 'resources.stock.search' }),
  category_id: named('/categories', { label: 'fields.category' }),
};

const TONES = {
  purchase: 'success',
  sale: 'primary',
  return: 'warning',
  supplier_return: 'warning',
  internal: 'error',
  count: 'info',
  transfer: 'info',
  transfer_loss: 'error',
  opening_stock: 'info',
  cover: 'warning',
  landed_cost: 'success',
  landed_sold: 'primary',
} as const;

export const MOVEMENT_CHOICES = choicesOf('movements', STOCK_MOVEMENTS, TONES);

function CorrectedFor({ code }: { code: string }): ReactNode {
  const translate = useTranslate();
  return (
    <Typography variant="caption" color="textSecondary" sx={{ display: 'block' }}>
      {translate('resources.stock_card.corrected_for', { code })}
    </Typography>
  );
}

export function movementOf(
  row: Pick<Schemas['StockCardRow'], 'movement' | 'is_reversal' | 'corrected_for'>,
): ReactNode {
  return (
    <>
      <PostingKind kinds={MOVEMENT_CHOICES} kind={row.movement} isReversal={row.is_reversal} />
      {row.corrected_for && <CorrectedFor code={row.corrected_for} />}
    </>
  );
}

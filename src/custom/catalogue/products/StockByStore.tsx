import { Box, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Schemas } from '../../../providers/apiTypes';
import { StockQuantity } from '../../../ui/StockQuantity';

const GRID = {
  display: 'inline-grid',
  gridTemplateColumns: 'auto auto',
  columnGap: 1.5,
  alignItems: 'baseline',
};

/** What each store of the business holds. */
export function StockByStore({ product }: { product: Schemas['Product'] }): ReactNode {
  const translate = useTranslate();
  return (
    <Typography component="span" variant="caption" sx={GRID}>
      {product.stock_by_store?.map(({ store_id, store_name, quantity, own }) => (
        <Fragment key={store_id}>
          <Box component="span" sx={{ color: 'text.secondary', textAlign: 'left' }}>
            {store_name}
            {own?.status === 0 && ` (${translate('choices.off_sale')})`}
          </Box>
          <Box
            component="span"
            sx={{ minWidth: 104, textAlign: 'right', color: own?.is_short ? 'error.main' : undefined }}
          >
            <StockQuantity quantity={quantity} product={product} />
          </Box>
        </Fragment>
      ))}
    </Typography>
  );
}

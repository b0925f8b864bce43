import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney, type Dong } from '../../../../domain/money';
import type { Product } from '../lines/types';
import { inUnits, stockOf } from './stock';

export function StockOnHand({ product }: { product: Product }): ReactNode {
  const translate = useTranslate();
  const stock = stockOf(product);
  if (stock === null) return null;
  return stock > 0 ? (
    <span>{translate('lines.stock', { quantity: inUnits(stock, product) })}</span>
  ) : (
    <Box component="span" sx={{ color: 'warning.main' }}>
      {translate('lines.out_of_stock')}
    </Box>
  );
}

/** A product on offer: its name and price, over its code and stock. */
export function ProductSummary({ product, price }: { product: Product; price?: Dong | null }): ReactNode {
  return (
    <Box sx={{ flexGrow: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
      <Typography sx={{ fontWeight: 600, lineHeight: 1.35 }}>{product.name}</Typography>
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.5, fontVariantNumeric: 'tabular-nums' }}
      >
        {price != null && (
          <Box component="span" sx={{ color: 'text.primary' }}>
            {formatMoney(price)}/{product.unit}
          </Box>
        )}
        <span>{product.code}</span>
        <StockOnHand product={product} />
      </Typography>
    </Box>
  );
}

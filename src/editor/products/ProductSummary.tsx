import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../domain/money';
import { stockText } from '../../ui/StockQuantity';
import type { Line, Product, ProductUnit } from '../lineTypes';
import type { ProductSource } from './source';
import { inUnits, stockOf } from './stock';

export function StockOnHand({ product }: { product: Product }): ReactNode {
  const translate = useTranslate();
  const stock = stockOf(product);
  if (stock === null) return null;
  const { expired_quantity: expired } = product;
  const held = [
    translate('lines.stock', { quantity: inUnits(stock, product) }),
    ...(expired > 0 ? [translate('lots.of_them_expired', { quantity: stockText(expired, product) })] : []),
  ].join(', ');
  return stock > 0 ? (
    <span>{held}</span>
  ) : (
    <Box component="span" sx={{ color: 'warning.main' }}>
      {stock < 0 ? held : translate('fields.out_of_stock')}
    </Box>
  );
}

interface ProductSummaryProps<P extends Product> {
  product: P;
  unit: ProductUnit;
  source: Pick<ProductSource<Line, P>, 'priceOf'>;
}

/** A product on offer: its name and its price in a unit, over its code and stock. */
export function ProductSummary<P extends Product>({
  product,
  unit,
  source,
}: ProductSummaryProps<P>): ReactNode {
  const translate = useTranslate();
  const price = source.priceOf?.(product, unit);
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
            {formatMoney(price)}/{unit.name}
          </Box>
        )}
        <span>{product.code}</span>
        <StockOnHand product={product} />
        {product.off_sale && <span>{translate('lines.inactive')}</span>}
      </Typography>
    </Box>
  );
}

import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatQuantity } from '../../../domain/quantity';
import type { Schemas } from '../../providers/apiTypes';
import { StockQuantity } from '../../ui/StockQuantity';
import { Thumbnail } from '../../ui/Thumbnail';

type Product = Schemas['Product'];

export function isBelowMinimum({ stock_quantity, min_stock }: Product): boolean {
  return min_stock !== null && stock_quantity < min_stock;
}

export function pictureOf(product: Product): ReactNode {
  return <Thumbnail source={product.image_path} />;
}

export function stockOf(product: Product): ReactNode {
  if (product.kind !== 'goods') return null;
  return (
    <Typography component="span" variant="inherit" color={isBelowMinimum(product) ? 'error' : undefined}>
      <StockQuantity quantity={product.stock_quantity} product={product} />
    </Typography>
  );
}

export function partsOf({ components }: Product): ReactNode {
  return components.map(({ product_id, name, quantity }) => (
    <div key={product_id}>{`${formatQuantity(quantity)} × ${name}`}</div>
  ));
}

import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../domain/quantity';
import type { Schemas } from '../../providers/apiTypes';
import { StatusChip } from '../../ui/StatusChip';
import { StockQuantity } from '../../ui/StockQuantity';
import { Thumbnail } from '../../ui/Thumbnail';

type Product = Schemas['Product'];

export function isBelowMinimum({ stock_quantity, min_stock }: Product): boolean {
  return min_stock !== null && stock_quantity < min_stock;
}

export function pictureOf(product: Product): ReactNode {
  return <Thumbnail source={product.image_path} />;
}

function OffSale(): ReactNode {
  return <StatusChip label={useTranslate()('choices.off_sale')} />;
}

export function nameOf({ name, status }: Product): ReactNode {
  return (
    <>
      {name} {status === 0 && <OffSale />}
    </>
  );
}

export function codeOf({ code }: Product): ReactNode {
  return <span style={{ whiteSpace: 'nowrap' }}>{code}</span>;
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

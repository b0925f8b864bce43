import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { defaultPrice } from '../../../../domain/pricing';
import { formatQuantity, toMilli } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import { STORE_COLUMN, withStore } from '../../../schema/list/storeColumn';
import { StatusChip } from '../../../ui/StatusChip';
import { StockQuantity } from '../../../ui/StockQuantity';
import { Thumbnail } from '../../../ui/Thumbnail';
import { StockByStore } from './StockByStore';

type Product = Schemas['Product'];

export function isBelowMinimum({ status, stock_quantity, min_stock }: Product): boolean {
  return status === 1 && min_stock !== null && stock_quantity < min_stock;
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

/** The stock of the stores that are shown, over what each store of the business holds. */
export function stockOf(product: Product): ReactNode {
  if (product.kind !== 'goods') return null;
  return (
    <WithStores product={product}>
      <Typography component="span" variant="inherit" color={isBelowMinimum(product) ? 'error' : undefined}>
        <StockQuantity quantity={product.stock_quantity} product={product} />
      </Typography>
    </WithStores>
  );
}

export function canMakeOf(product: Product): ReactNode {
  return product.can_make === null ? null : (
    <WithStores product={product}>{formatQuantity(product.can_make)}</WithStores>
  );
}

function WithStores({ product, children }: { product: Product; children: ReactNode }): ReactNode {
  if (!product.stock_by_store?.length) return children;
  return (
    <Box
      component="span"
      sx={{ display: 'grid', justifyItems: 'end', py: 0.5, '& > *': { width: { sm: 'max-content' } } }}
    >
      <b>{children}</b>
      <StockByStore product={product} />
    </Box>
  );
}

/** A merged row has one store's price, which is named where the others differ. */
export function priceOf({ price, store_id, store_count, stock_by_store = [] }: Product): ReactNode {
  const differs = store_count !== undefined && stock_by_store.some(({ own }) => own && own.price !== price);
  return differs ? withStore(formatMoney(price), { store_id }) : formatMoney(price);
}

/** Only a product of a business of one store is some store's. */
export function storeOf(product: Product): ReactNode {
  return product.stock_by_store?.length ? null : STORE_COLUMN.render({ store_id: product.store_id });
}

export function partsOf({ components }: Product): ReactNode {
  return components.map(({ product_id, name, quantity }) => (
    <div key={product_id}>{`${formatQuantity(quantity)} × ${name}`}</div>
  ));
}

/** A sales person's price, and below it that of each other unit. */
export function assignedPricesOf({ price, alt_units, sales_product_by_sale: assigned }: Product): ReactNode {
  return (
    <>
      {formatMoney(assigned?.price ?? price)}
      {alt_units.map((unit) => {
        const own = defaultPrice({
          price,
          assignedPrice: assigned?.price,
          assignedUnitPrice: assigned?.unit_prices.find((stored) => stored.unit === unit.name)?.price,
          factor: toMilli(unit.factor),
          unitPrice: unit.price,
        });
        return (
          <Typography key={unit.name} variant="body2" color="textSecondary" noWrap>
            {`${formatMoney(own)} / ${unit.name}`}
          </Typography>
        );
      })}
    </>
  );
}

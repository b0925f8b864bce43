import { Box, Link, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { formatMoney } from '../../../../domain/money';
import { businessesOf, useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { Section } from '../../../ui/Section';
import { StockQuantity } from '../../../ui/StockQuantity';

type Product = Schemas['Product'];

const LINE_HEIGHT = 27;
const GRID = {
  display: 'inline-grid',
  gridTemplateColumns: 'auto auto',
  columnGap: 1.5,
  alignItems: 'baseline',
};

/** What each store of the business holds. A store that is the user's leads to its own row of the product. */
export function StockByStore({ product, withPrices }: { product: Product; withPrices?: boolean }): ReactNode {
  const translate = useTranslate();
  const { id, kind, unit, stock_by_store = [] } = product;
  const editor = kind === 'combo' ? '/products/combo/view' : '/products/detail';
  return (
    <Typography
      component="span"
      variant={withPrices ? 'body1' : 'caption'}
      sx={{
        ...GRID,
        ...(withPrices && { gridTemplateColumns: 'auto auto auto', gap: { xs: '6px 8px', sm: '6px 24px' } }),
      }}
    >
      {stock_by_store.map(({ store_id, store_name, quantity, own }) => (
        <Fragment key={store_id}>
          <Box component="span" sx={{ color: 'text.secondary', textAlign: 'left' }}>
            {withPrices && own && own.product_id !== id ? (
              <Link component={RouterLink} to={`${editor}/${own.product_id}`} underline="always">
                {store_name}
              </Link>
            ) : (
              store_name
            )}
            {own?.status === 0 && ` (${translate('choices.off_sale')})`}
          </Box>
          <Box
            component="span"
            sx={{ minWidth: 104, textAlign: 'right', color: own?.is_short ? 'error.main' : undefined }}
          >
            {kind !== 'service' && <StockQuantity quantity={quantity} product={product} />}
          </Box>
          {withPrices && (
            <Box component="span" sx={{ textAlign: 'right', whiteSpace: 'nowrap' }}>
              {own && `${formatMoney(own.price)}/${unit}`}
            </Box>
          )}
        </Fragment>
      ))}
    </Typography>
  );
}

/** The same on a product's page, with each store's price. Nothing in a business of one store. */
export function StoresOfProduct({ product: { item_id, store_id } }: { product: Product }): ReactNode {
  const translate = useTranslate();
  const [listed] = useApiQuery('/products', { query: { item_id, store_id } }).data?.data ?? [];
  const [business] = businessesOf(useAccess().user, store_id);
  const count = business?.store_count ?? 1;
  if (count < 2) return null;
  return (
    <Box sx={{ mb: 3 }}>
      <Section title={translate('list.by_store')}>
        {/* Its room is kept from the start, so that the form below does not move. */}
        <Box sx={{ minHeight: count * LINE_HEIGHT }}>
          {listed && <StockByStore product={listed} withPrices />}
        </Box>
      </Section>
    </Box>
  );
}

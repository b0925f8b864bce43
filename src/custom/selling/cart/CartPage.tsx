import Close from '@mui/icons-material/Close';
import { Box, Button, Card, List, ListItem, ListItemText, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { CART_TYPES, type CartType } from '../../../../domain/printing';
import { formatQuantity } from '../../../../domain/quantity';
import type { CartEntry } from '../../../editor/types';
import { CARTS } from '../../../kinds';
import { useAccess } from '../../../providers/access';
import { IconAction } from '../../../ui/IconAction';
import { PageHeader } from '../../../ui/PageHeader';
import { useFilteredStore } from '../../../ui/shownStore';
import { documentFromCart, removeFromCart, useCart } from '../../../editor/products/carts';

const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 320px), 1fr))',
  alignItems: 'start',
  gap: 2,
};

function Item({ type, entry }: { type: CartType; entry: CartEntry }): ReactNode {
  const translate = useTranslate();
  const { name, code, unit } = entry.inventory_of_product;
  return (
    <ListItem disableGutters divider sx={{ gap: 1, py: 0.25 }}>
      <ListItemText primary={name} secondary={code} sx={{ overflowWrap: 'anywhere' }} />
      <Typography sx={{ fontWeight: 600, whiteSpace: 'nowrap' }}>
        {formatQuantity(entry.qty)} {unit}
      </Typography>
      <IconAction label={translate('lines.remove', { name })} onClick={() => removeFromCart(type, [entry])}>
        <Close />
      </IconAction>
    </ListItem>
  );
}

/** A document is of one store, so each store's items become their own. Other users' stores stay out of sight. */
function Cart({ type }: { type: CartType }): ReactNode {
  const translate = useTranslate();
  const { user, can } = useAccess();
  const listed = useFilteredStore();
  const entries = useCart(type);
  const title = translate(`cart.types.${type}`);
  const groups = (listed ? [listed] : user.stores)
    .map((store) => ({
      store,
      items: entries.filter((one) => one.inventory_of_product.store_id === store.id),
    }))
    .filter(({ items }) => items.length > 0);
  return (
    <Card component="section" aria-label={title} sx={{ p: 2 }}>
      <Typography variant="h2">{title}</Typography>
      {groups.length === 0 && (
        <Typography color="textSecondary" sx={{ mt: 1 }}>
          {translate('cart.empty')}
        </Typography>
      )}
      {groups.map(({ store, items }) => (
        <Box key={store.id} sx={{ mt: 1 }}>
          {!listed && user.stores.length > 1 && <Typography color="textSecondary">{store.name}</Typography>}
          <List disablePadding>
            {items.map((entry) => (
              <Item key={`${entry.id} ${entry.inventory_of_product.unit}`} {...{ type, entry }} />
            ))}
          </List>
          {can(`${CARTS[type].area}-create`) && (
            <Button
              component={Link}
              to={documentFromCart(type, store.id)}
              variant="contained"
              fullWidth
              sx={{ mt: 2 }}
            >
              {translate(`cart.convert.${type}`)}
            </Button>
          )}
        </Box>
      ))}
    </Card>
  );
}

export function CartPage(): ReactNode {
  const translate = useTranslate();
  return (
    <>
      <PageHeader title={translate('cart.name')} />
      <Typography color="textSecondary" sx={{ mb: 2 }}>
        {translate('cart.hint')}
      </Typography>
      <Box sx={GRID}>
        {CART_TYPES.map((type) => (
          <Cart key={type} type={type} />
        ))}
      </Box>
    </>
  );
}

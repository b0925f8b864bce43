import { Alert, Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Navigate, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { CART_TYPES, type CartType } from '../../../../domain/printing';
import { formatQuantity, multiplyQuantity, toMilli } from '../../../../domain/quantity';
import { CARTS } from '../../../kinds';
import { useApiQuery } from '../../../providers/useApi';
import { FormDialog } from '../../../ui/form/FormDialog';
import { QuantityInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { PageHeader } from '../../../ui/PageHeader';
import { useListedStore, usePageStore } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { unitNamed } from '../../../editor/lines/line';
import type { Product } from '../../../editor/lineTypes';
import { StockOnHand } from '../../../editor/products/ProductSummary';
import { saleableOf } from '../../../editor/products/stock';
import { CART_PATH, documentFromCart, putInCart, useCart } from '../../../editor/products/carts';

function AddDialog({ product, type }: { product: Product; type: CartType }): ReactNode {
  const { id, store_id, name, code } = product;
  const translate = useTranslate();
  const navigate = useNavigate();
  const editor = useEditor({ defaultValues: { quantity: 1 }, quiet: true });
  const unit = unitNamed(product, product.matched_unit);
  const stock = type === 'order' ? saleableOf(product) : null;
  const replaced = useCart(type).find(
    (entry) => entry.id === id && entry.inventory_of_product.unit === unit.name,
  );
  const leaveTo = (path: string) => (): void => void navigate(path, { replace: true });

  function checkStock(quantity: unknown): string | undefined {
    const asked = multiplyQuantity(toMilli(Number(quantity)), toMilli(unit.factor));
    return stock !== null && asked > stock ? 'cart.over_stock' : undefined;
  }

  const save = editor.submit(
    async ({ quantity: qty }) =>
      putInCart(type, { id, qty, inventory_of_product: { store_id, name, code, unit: unit.name } }),
    leaveTo(documentFromCart(type, store_id)),
  );
  return (
    <FormDialog
      size="small"
      title={translate(`cart.add.${type}`)}
      editor={editor}
      onSubmit={save}
      onClose={leaveTo(CARTS[type].listPath)}
    >
      <Typography sx={{ fontSize: '1.0625rem', fontWeight: 600, overflowWrap: 'anywhere' }}>
        {name}
      </Typography>
      <Box sx={{ display: 'flex', gap: 1.5, mb: 2.5, color: 'text.secondary' }}>
        {code}
        <StockOnHand product={product} />
      </Box>
      {replaced && (
        <Alert severity="info" role="status" sx={{ mb: 2.5 }}>
          {translate('cart.holds', { quantity: `${formatQuantity(replaced.qty)} ${unit.name}` })}
        </Alert>
      )}
      <QuantityInput
        name="quantity"
        required
        autoFocus
        unit={unit.name}
        end={unit.name}
        validate={checkStock}
      />
    </FormDialog>
  );
}

/** Says why a label cannot go into the cart, or else asks how many. */
function Scanned({ product, type }: { product: Product; type: CartType }): ReactNode {
  const translate = useTranslate();
  const { name, matched_unit, off_sale } = product;
  // What is off sale can still be counted.
  if (off_sale && type !== 'checksheet')
    return <Alert severity="warning">{translate('lines.off_sale', { name: off_sale })}</Alert>;
  if (matched_unit && unitNamed(product, matched_unit).name !== matched_unit)
    return (
      <Alert severity="warning">{translate('lines.not_found', { text: `${name} (${matched_unit})` })}</Alert>
    );
  return <AddDialog {...{ product, type }} />;
}

/** Where a label's QR code leads. */
export function AddToCartPage(): ReactNode {
  const translate = useTranslate();
  const { id = '' } = useParams();
  const [search] = useSearchParams();
  const type = CART_TYPES.find((known) => known === search.get('qrType')) ?? 'order';
  const query = useApiQuery('/products', { query: { label_id: Number(id) }, enabled: id !== '' });
  // A label works in any store of its business, and first in the one where the user is.
  const storeId = useListedStore();
  const rows = query.data?.data ?? [];
  const row =
    rows.find(({ store_id }) => store_id === storeId) ?? rows.find((own) => own.id === Number(id)) ?? rows[0];
  usePageStore(row?.store_id);
  if (!id) return <Navigate to={CART_PATH} replace />;
  return (
    <>
      <PageHeader title={translate('cart.name')} back={CARTS[type].listPath} />
      <Loaded query={query}>
        {() => {
          if (!row)
            return <Alert severity="warning">{translate('lines.not_found', { text: `#${id}` })}</Alert>;
          const off_sale = [row, ...row.components].find(({ status }) => status === 0)?.name ?? null;
          return (
            <Scanned
              key={row.id}
              type={type}
              product={{ ...row, off_sale, matched_unit: search.get('unit') ?? row.code_unit }}
            />
          );
        }}
      </Loaded>
    </>
  );
}

import AddShoppingCart from '@mui/icons-material/AddShoppingCart';
import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { STOCK_STATUS, type StockStatus } from '../../../../domain/documents';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { defineList } from '../../../schema/define';
import { choice, money, quantity } from '../../../schema/fields';
import { FieldValue } from '../../../schema/list/FieldValue';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import type { Filters } from '../../../schema/types';
import { STOCK_STATUS_CHOICES } from '../../../ui/choices';
import { StockQuantity, stockText } from '../../../ui/StockQuantity';
import { listPath } from '../../../editor/links/listPath';
import { PRODUCT_FILTERS } from './listParts';
import { OnRoadNotice } from './OnRoadNotice';
import { stockCardPath } from '../stockCardPath';

const STATUS = choice(STOCK_STATUS_CHOICES);
const OFF_SALE = choice([{ value: 0, label: 'choices.off_sale', tone: 'secondary' }]);

function statusOf({ stock_quantity: stock, min_stock, max_stock }: Schemas['Product']): StockStatus {
  if (stock < 0) return STOCK_STATUS.belowZero;
  if (stock === 0) return STOCK_STATUS.outOfStock;
  if (min_stock !== null && stock < min_stock) return STOCK_STATUS.belowMinimum;
  return max_stock !== null && stock > max_stock ? STOCK_STATUS.aboveMaximum : STOCK_STATUS.inStock;
}

/** Goods that are off sale are never short. */
function stateOf(product: Schemas['Product']): ReactNode {
  if (!product.status && product.stock_quantity >= 0)
    return <FieldValue field={OFF_SALE} value={product.status} />;
  return <FieldValue field={STATUS} value={statusOf(product)} />;
}

function quantityColumn<Name extends 'min_stock' | 'max_stock'>(field: Name) {
  return {
    field,
    hidden: true,
    render(product: Schemas['Product']): ReactNode {
      const amount: number | null = product[field];
      return amount === null ? null : <StockQuantity quantity={amount} product={product} />;
    },
  };
}

/** Under the stock, what is on the road from or to it. */
function InStock({ product }: { product: Schemas['StockRow'] }): ReactNode {
  const translate = useTranslate();
  const onRoad = (['incoming_quantity', 'outgoing_quantity'] as const).filter((way) => product[way] > 0);
  return (
    <>
      <StockQuantity quantity={product.stock_quantity} product={product} />
      {onRoad.map((way) => (
        <Typography key={way} variant="caption" color="info" sx={{ display: 'block', whiteSpace: 'nowrap' }}>
          {translate(`resources.on_road.${way}`, { quantity: stockText(product[way], product) })}
        </Typography>
      ))}
    </>
  );
}

/** It is of one base unit, which the quantity beside it may not be in. */
function averageCostOf({ average_cost = 0, unit, alt_units }: Schemas['Product']): string {
  return alt_units.length > 0 ? `${formatMoney(average_cost)}/${unit}` : formatMoney(average_cost);
}

function RestockLink({ filters: { store_id } }: { filters: Filters }): ReactNode {
  const translate = useTranslate();
  if (!useAccess().can('inventory-create')) return null;
  return (
    <Button
      component={Link}
      to={listPath('/warehouse/receipt/detail', { below_minimum: 1, store_id })}
      variant="outlined"
      startIcon={<AddShoppingCart />}
    >
      {translate('resources.stock.restock')}
    </Button>
  );
}

const stock = defineList({
  name: 'stock',
  api: { list: '/inventory', export: '/inventory/export' },
  fields: {
    stock_quantity: quantity(),
    min_stock: quantity(),
    max_stock: quantity(),
    average_cost: money(),
    stock_value: money(),
  },
  columns: [
    'name',
    'code',
    STORE_COLUMN,
    { field: 'category.name', sortBy: 'category', label: 'fields.category', hidden: true },
    { field: 'stock_quantity', render: (product) => <InStock product={product} /> },
    quantityColumn('min_stock'),
    quantityColumn('max_stock'),
    { field: 'average_cost', render: averageCostOf },
    'stock_value',
    { name: 'stock_status', render: stateOf },
  ],
  tabs: 'stock_status',
  filters: { ...PRODUCT_FILTERS, stock_status: STATUS },
  totals: [
    { field: 'stock_value', label: 'fields.stock_value' },
    { value: (reply) => formatQuantity(reply.below_minimum), label: 'fields.below_minimum' },
    { value: (reply) => formatQuantity(reply.out_of_stock), label: 'fields.out_of_stock' },
  ],
  rowLink: ({ id }) => stockCardPath(id),
  PageActions: RestockLink,
  Summary: OnRoadNotice,
});

export function StockListPage(): ReactNode {
  return <ListPage list={stock} />;
}

import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import { defineList } from '../../../schema/define';
import { day, money, quantity, search } from '../../../schema/fields';
import { StockQuantity } from '../../../ui/StockQuantity';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { RecordLink } from '../../../editor/links/RecordLink';

type Bought = Schemas['BoughtProduct'];

/** One line for each unit. A gift, or a unit that the product has lost, has only the very last price. */
function lastPricesOf({ last_prices, last_price, last_unit }: Bought): ReactNode {
  const prices = last_prices.length > 0 ? last_prices : [{ sale_price: last_price, unit: last_unit }];
  return prices.map(({ sale_price, unit }) => <div key={unit}>{`${formatMoney(sale_price)} / ${unit}`}</div>);
}

/** In the units that it has bought, over the promotion or the list that gives them. */
function offeredPricesOf({ offered_prices, last_prices, last_unit }: Bought): ReactNode {
  const units = new Set([last_unit, ...last_prices.map(({ unit }) => unit)]);
  const offers = offered_prices.filter(({ unit }) => units.has(unit));
  return (
    <>
      {offers.map(({ price, unit }) => (
        <div key={unit}>{`${formatMoney(price)} / ${unit}`}</div>
      ))}
      <Typography variant="caption" color="textSecondary" component="div">
        {offers.findLast(({ rule_name }) => rule_name)?.rule_name}
      </Typography>
    </>
  );
}

export const boughtProducts = defineList({
  name: 'bought_products',
  api: { list: '/agents/products', export: '/agents/products/export' },
  fields: { quantity: quantity(), last_price: money(), last_date: day() },
  columns: [
    { field: 'name', render: ({ id, name }) => <RecordLink field="product_id" {...{ id, name }} /> },
    'code',
    { field: 'quantity', render: (row) => <StockQuantity quantity={row.quantity} product={row} /> },
    { field: 'last_price', render: lastPricesOf },
    {
      name: 'offered_prices',
      align: 'right',
      render: offeredPricesOf,
      visible: ({ can }) => can('product-list'),
    },
    'last_date',
    {
      field: 'last_order_code',
      sortBy: false,
      render: (row) => <DocumentLink kind="order" id={row.last_order_id} code={row.last_order_code} />,
    },
  ],
  filters: { name: search({ label: 'resources.products.search' }) },
  fixed: { sort_by: 'last_date', sort_direction: 'desc' },
});

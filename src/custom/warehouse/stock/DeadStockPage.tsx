import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { DEAD_STOCK_DAYS } from '../../../../domain/dead-stock';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { defineList } from '../../../schema/define';
import { money, quantity } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { StockQuantity } from '../../../ui/StockQuantity';
import { stockCardPath } from '../stockCardPath';
import { PRODUCT_FILTERS } from './listParts';

function Rule(): ReactNode {
  const translate = useTranslate();
  return (
    <Typography color="textSecondary" sx={{ mt: -1, mb: 2 }}>
      {translate('resources.dead_stock.rule', { days: DEAD_STOCK_DAYS })}
    </Typography>
  );
}

export function DeadStockPage(): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const list = defineList({
    name: 'dead_stock',
    api: { list: '/inventory/dead-stock', export: '/inventory/export-dead-stock' },
    fields: { stock_quantity: quantity(), stock_value: money() },
    columns: [
      'name',
      'code',
      STORE_COLUMN,
      {
        field: 'last_sold_on',
        render: ({ last_sold_on: day }) => (day ? formatDay(day) : translate('resources.dead_stock.never')),
      },
      {
        field: 'stock_quantity',
        render: (row) => <StockQuantity quantity={row.stock_quantity} product={row} />,
      },
      'stock_value',
    ],
    filters: PRODUCT_FILTERS,
    fixed: { sort_by: can('cost-list') ? 'stock_value' : 'stock_quantity', sort_direction: 'desc' },
    totals: [
      { field: 'stock_value', label: 'fields.stock_value' },
      { value: ({ count }) => formatQuantity(count), label: 'resources.dead_stock.count' },
    ],
    rowLink: ({ id }) => stockCardPath(id),
    Summary: Rule,
  });
  return <ListPage list={list} title={translate('fields.dead_stock')} />;
}

import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router-dom';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { TabList } from '../../../schema/activity/tabLists';
import { defineList } from '../../../schema/define';
import { choice, dateRange, day, money, quantity } from '../../../schema/fields';
import { ListPage } from '../../../schema/ListPage';
import type { List } from '../../../schema/types';
import type { Period } from '../../../ui/periods';
import { Loaded } from '../../../ui/states';
import { type ProductUnits, StockQuantity, stockText } from '../../../ui/StockQuantity';
import { usePageStore } from '../../../ui/shownStore';
import { documentPath } from '../../../kinds';
import { CorrectOpeningButton } from '../opening-stock/CorrectOpeningButton';
import { MOVEMENT_CHOICES, movementOf } from './listParts';

const PARTS = ['opening', 'in', 'out', 'closing'] as const;

function cardOf(units: ProductUnits, period: Period): List {
  const counted = (amount: number): ReactNode => <StockQuantity quantity={amount} product={units} />;
  return defineList({
    name: 'stock_card',
    api: { list: '/inventory/stock-card', export: '/inventory/export-stock-card' },
    storeFilter: false,
    fields: { date: day(), movement_value: money(), stock_quantity: quantity(), stock_value: money() },
    columns: [
      'code',
      'date',
      { field: 'movement', render: movementOf },
      { field: 'party_name', sortBy: false },
      { name: 'in', align: 'right', render: (row) => (row.quantity > 0 ? counted(row.quantity) : null) },
      {
        name: 'out',
        align: 'right',
        render: (row) => (row.quantity < 0 ? counted(-row.quantity) : null),
      },
      'movement_value',
      { field: 'stock_quantity', sortBy: false, render: (row) => counted(row.stock_quantity) },
      { field: 'stock_value', sortBy: false },
    ],
    filters: { date: dateRange(period), movement: choice(MOVEMENT_CHOICES) },
    totals: [
      ...PARTS.map((part) => ({
        label: `fields.${part}_quantity`,
        value: ({ product }: { product: Schemas['InOutRow'] }) =>
          stockText(product[`${part}_quantity`], product),
      })),
      {
        field: 'product.closing_value',
        label: 'fields.closing_value',
        tone: 'primary',
      },
    ],
    rowLink: (row) => documentPath(row.document_kind, row.document_id),
  });
}

export function StockCardPage(): ReactNode {
  const translate = useTranslate();
  const product_id = Number(useParams().id);
  const query = useApiQuery('/inventory/stock-card', { query: { product_id, per_page: 1 } });
  usePageStore(query.data?.product.store_id, '/warehouse/list');
  return (
    <Loaded query={query}>
      {({ product }) => (
        <ListPage
          list={cardOf(product, 'thisYear')}
          filter={{ product_id }}
          title={translate('resources.stock_card.title', { name: product.name })}
          back="/warehouse/list"
          action={<CorrectOpeningButton product={product} />}
        />
      )}
    </Loaded>
  );
}

export function StockCardTab({ product }: { product: Schemas['Product'] }): ReactNode {
  return (
    <>
      <TabList list={cardOf(product, 'last90Days')} filter={{ product_id: product.id }} />
      <Box sx={{ textAlign: 'right', mt: 2 }}>
        <CorrectOpeningButton product={product} />
      </Box>
    </>
  );
}

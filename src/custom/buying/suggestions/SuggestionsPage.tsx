import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { SALES_DAYS } from '../../../../domain/purchase-orders';
import { formatQuantity } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import { defineList } from '../../../schema/define';
import { picker, quantity } from '../../../schema/fields';
import { ListPage } from '../../../schema/ListPage';
import { useOneStore } from '../../../ui/shownStore';
import { PRODUCT_FILTERS } from '../../warehouse/stock/listParts';
import { stockCardPath } from '../../warehouse/stockCardPath';
import { OrderAll, OrderChosen } from './orderButtons';

type Suggestion = Schemas['PurchaseSuggestion'];

// A row's figures are all in the base unit, so that they can be seen to add up.
const inBaseUnit = (amount: number, { unit }: Suggestion): string => `${formatQuantity(amount)} ${unit}`;

function Caption({ children }: { children: ReactNode }): ReactNode {
  return (
    <Typography variant="caption" color="textSecondary" sx={{ display: 'block' }}>
      {children}
    </Typography>
  );
}

function OnHand({ row: { on_hand, expired } }: { row: Suggestion }): ReactNode {
  const translate = useTranslate();
  return (
    <>
      {formatQuantity(on_hand)}
      {expired > 0 && (
        <Caption>{translate('lots.of_them_expired', { quantity: formatQuantity(expired) })}</Caption>
      )}
    </>
  );
}

function Working({ row }: { row: Suggestion }): ReactNode {
  const translate = useTranslate();
  return (
    <>
      {translate('resources.suggestions.by_limits', {
        minimum: formatQuantity(row.minimum),
        target: inBaseUnit(row.target, row),
      })}
      {row.recently_sold !== null && (
        <Caption>
          {translate('resources.suggestions.by_sales', {
            sold: formatQuantity(row.recently_sold),
            days: SALES_DAYS,
            lead: row.lead_days,
          })}
        </Caption>
      )}
    </>
  );
}

function toBuy(row: Suggestion): ReactNode {
  return (
    <Box sx={{ whiteSpace: 'nowrap' }}>
      <b>{`${formatQuantity(row.purchase_quantity)} ${row.purchase_unit}`}</b>
      {row.purchase_unit !== row.unit && <Caption>{inBaseUnit(row.quantity, row)}</Caption>}
    </Box>
  );
}

function term<Name extends 'on_order' | 'drafted'>(field: Name, sign: string) {
  return { field, render: (row: Suggestion) => (row[field] > 0 ? sign + formatQuantity(row[field]) : null) };
}

const suggestions = defineList({
  name: 'suggestions',
  api: { list: '/purchase-orders/suggestions', export: '/purchase-orders/suggestions/export' },
  fields: { on_hand: quantity(), on_order: quantity(), drafted: quantity(), projected: quantity() },
  columns: [
    'name',
    { field: 'code', hidden: true },
    { field: 'supplier_name', label: 'fields.supplier' },
    { field: 'on_hand', render: (row) => <OnHand row={row} /> },
    term('on_order', '+'),
    term('drafted', '−'),
    'projected',
    { name: 'working', label: 'resources.suggestions.working', render: (row) => <Working row={row} /> },
    { field: 'quantity', label: 'fields.purchase_quantity', align: 'right', render: toBuy },
  ],
  filters: { ...PRODUCT_FILTERS, supplier_id: picker('/common/get-supplier-options') },
  storeFilter: false,
  rowLink: ({ id }) => stockCardPath(id),
  BulkActions: OrderChosen,
  canSelect: ({ can }) => can('inventory-create'),
  PageActions: OrderAll,
});

export function SuggestionsPage(): ReactNode {
  return <ListPage list={suggestions} filter={{ store_id: useOneStore() }} />;
}

import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router-dom';
import { lotLabel } from '../../../../domain/lots';
import { useApiQuery } from '../../../providers/useApi';
import { defineList, hidden } from '../../../schema/define';
import { day, phone, quantity } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { Loaded } from '../../../ui/states';
import { StockQuantity } from '../../../ui/StockQuantity';
import { documentPath } from '../../../kinds';

// A recall covers every store, whichever the header shows.
const buyers = defineList({
  name: 'lot_buyers',
  api: { list: '/inventory/lot-buyers', export: '/inventory/lot-buyers/export' },
  storeFilter: false,
  fields: { date: day(), phone: phone(), quantity: quantity(), returned_damaged: quantity() },
  columns: [
    { field: 'agency_name', label: 'fields.agency_id' },
    { field: 'phone', sortBy: false },
    { ...hidden('address'), sortBy: false },
    'code',
    'date',
    STORE_COLUMN,
    {
      field: 'quantity',
      sortBy: false,
      render: (row) => <StockQuantity quantity={row.quantity} product={row} />,
    },
    {
      field: 'returned_damaged',
      sortBy: false,
      render: (row) =>
        row.returned_damaged > 0 && <StockQuantity quantity={row.returned_damaged} product={row} />,
    },
  ],
  rowLink: (row) => documentPath(row.document_kind, row.document_id),
});

export function LotBuyersPage(): ReactNode {
  const translate = useTranslate();
  const lot_id = Number(useParams().id);
  const query = useApiQuery('/inventory/lots', { query: { lot_id, include_empty: 1 } });
  return (
    <Loaded query={query}>
      {({ data: [lot] }) => (
        <ListPage
          list={buyers}
          filter={{ lot_id }}
          title={
            lot && translate('resources.lot_buyers.title', { lot: lotLabel(lot), product: lot.product_name })
          }
          back="/warehouse/lots"
        />
      )}
    </Loaded>
  );
}

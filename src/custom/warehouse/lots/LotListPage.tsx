import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { namesLot } from '../../../../domain/lots';
import type { Schemas } from '../../../providers/apiTypes';
import { defineList, hidden } from '../../../schema/define';
import { choice, day, flag, money, quantity, search } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { choicesOf } from '../../../ui/choices';
import { StatusChip } from '../../../ui/StatusChip';
import { StockQuantity } from '../../../ui/StockQuantity';
import { PRODUCT_FILTERS } from '../stock/listParts';
import { stockCardPath } from '../stockCardPath';
import { expiryText } from './expiry';
import { WarningDaysButton } from './WarningDaysButton';

type Lot = Schemas['LotRow'];

function Name({ lot }: { lot: Lot }): ReactNode {
  const translate = useTranslate();
  if (namesLot(lot)) return lot.lot;
  return (
    <Typography component="span" variant="inherit" color="textSecondary">
      {translate('lots.unnamed')}
    </Typography>
  );
}

export function Remaining({ lot: { days_to_expiry: days, is_near } }: { lot: Lot }): ReactNode {
  const translate = useTranslate();
  if (days === null) return null;
  const label = expiryText(days, translate);
  return is_near ? <StatusChip label={label} tone={days < 0 ? 'error' : 'warning'} /> : label;
}

export const lots = defineList({
  name: 'lots',
  api: { list: '/inventory/lots', export: '/inventory/lots/export' },
  fields: { expires_on: day(), quantity: quantity(), stock_value: money() },
  columns: [
    'product_name',
    hidden('product_code'),
    STORE_COLUMN,
    { field: 'lot', render: (lot) => <Name lot={lot} /> },
    'expires_on',
    { name: 'days_to_expiry', render: (lot) => <Remaining lot={lot} /> },
    { field: 'quantity', render: (lot) => <StockQuantity quantity={lot.quantity} product={lot} /> },
    'stock_value',
  ],
  tabs: 'expiry',
  filters: {
    keyword: search({ label: 'resources.lots.search' }),
    expiry: choice(choicesOf('fields', ['near', 'expired'])),
    category_id: PRODUCT_FILTERS.category_id,
    include_empty: flag(),
  },
  totals: [
    { field: 'stock_value', label: 'fields.stock_value' },
    { field: 'expiring_value', label: 'fields.expiring_value', tone: 'warning' },
    { field: 'expired_value', label: 'fields.expired_value', tone: 'error' },
  ],
  rowLink: (lot) => (namesLot(lot) ? `/warehouse/lots/${lot.id}` : stockCardPath(lot.product_id)),
  PageActions: WarningDaysButton,
});

export function LotListPage(): ReactNode {
  return <ListPage list={lots} />;
}

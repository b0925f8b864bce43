import Undo from '@mui/icons-material/Undo';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { recordPath } from '../../../records';
import { defineList } from '../../../schema/define';
import { choice, day, money, search, type Field } from '../../../schema/fields';
import { FieldValue } from '../../../schema/list/FieldValue';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import type { Row } from '../../../schema/types';
import { VAT_CHOICES } from '../../../ui/choices';
import { ConfirmButton } from '../../../ui/ConfirmButton';
import { canChangePrices } from './canChangePrices';

function fromTo(field: Field, present: number, next: number | null): ReactNode {
  if (next === null) return null;
  return (
    <span style={{ whiteSpace: 'nowrap' }}>
      <Typography component="span" variant="inherit" color="textSecondary">
        <FieldValue field={field} value={present} />
        {' → '}
      </Typography>
      <FieldValue field={field} value={next} />
    </span>
  );
}

/** Each unit's price before and after, with the changes that come earlier already made. */
export function pricesOf({ prices }: Schemas['PriceChange']): ReactNode {
  if (prices.length === 0) return null;
  return prices.map(({ unit, before, after }) => (
    <div key={unit}>
      {fromTo(money(), before, after)} / {unit}
    </div>
  ));
}

export function vatOf({ vat_before, vat }: Schemas['PriceChange']): ReactNode {
  return fromTo(choice(VAT_CHOICES), vat_before, vat);
}

const waitingChanges = defineList({
  name: 'price_changes',
  api: { list: '/price-changes', export: '/price-changes/export' },
  fields: { effective_date: day() },
  columns: [
    'name',
    'code',
    'effective_date',
    { field: 'price', sortBy: false, align: 'right', render: pricesOf },
    { field: 'vat', align: 'right', render: vatOf },
    STORE_COLUMN,
  ],
  filters: { name: search({ label: 'resources.products.search' }) },
  BulkActions: WithdrawButton,
  canSelect: canChangePrices,
  rowLink: ({ product_id }) => recordPath('product_id', product_id, 'prices'),
});

function WithdrawButton({ records, onDone }: { records: Row[]; onDone: () => void }): ReactNode {
  const translate = useTranslate();
  const ids = records.map(({ id }) => id);
  return (
    <ConfirmButton
      danger
      label={translate('resources.price_changes.withdraw')}
      icon={<Undo />}
      title={translate('resources.price_changes.withdraw_title', { smart_count: ids.length })}
      message={translate('resources.price_changes.withdraw_message')}
      write={() => dataProvider.remove('/price-changes/destroy', { body: { ids } })}
      onDone={onDone}
    />
  );
}

export function WaitingChangesPage(): ReactNode {
  return <ListPage list={waitingChanges} />;
}

import {
  Card,
  Link,
  Stack,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { dayOf, formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { RowsBlock } from '../../../schema/activity/blocks';
import { choice } from '../../../schema/fields';
import { authorOf } from '../../../schema/history/entries';
import { FieldValue } from '../../../schema/list/FieldValue';
import { Change } from '../../../ui/charts/Change';
import { RULE_STATE_CHOICES } from '../../../ui/choices';
import { Halves } from '../../../ui/Columns';
import { Loaded } from '../../../ui/states';
import { stockText } from '../../../ui/StockQuantity';
import { listPath } from '../../../editor/links/listPath';
import { pricesOf, vatOf } from '../../catalogue/price-changes/WaitingChangesPage';
import { sentenceOf } from '../../catalogue/promotions/terms';

interface OfProduct {
  record: Schemas['Product'];
}

const STATE = choice(RULE_STATE_CHOICES);
const SHOWN = 10;
const SEARCHED_ENTRIES = 50;

export function Promotions({ record, state }: OfProduct & { state?: 'running' }): ReactNode {
  const { id, store_id } = record;
  const translate = useTranslate();
  const { data } = useApiQuery('/promotions', {
    query: { product_id: id, store_id, state, per_page: SHOWN },
    enabled: useAccess().has('promotions', store_id),
  });
  const rows = data?.data.map((promotion) => ({
    title: promotion.name,
    caption: sentenceOf(promotion, translate),
    value: !state && <FieldValue field={STATE} value={promotion.state} />,
    note: promotion.ends_on && `→ ${formatDay(promotion.ends_on)}`,
    to: `/promotions/detail/${promotion.id}`,
  }));
  return <RowsBlock title="resources.promotions.name" rows={rows} />;
}

export function WaitingChanges({ record: { id, store_id, code } }: OfProduct): ReactNode {
  const { data } = useApiQuery('/price-changes', {
    query: { product_id: id, sort_by: 'effective_date', sort_direction: 'asc', per_page: SHOWN },
  });
  const rows = data?.data.map((change) => ({
    title: formatDay(change.effective_date),
    value: pricesOf(change),
    note: vatOf(change),
  }));
  const to = listPath('/products/price-changes', { name: code, store_id });
  return <RowsBlock title="resources.price_changes.name" {...{ to, rows }} />;
}

/** The changes of its price among the latest entries of its history. */
function PastChanges({ record: { id } }: OfProduct): ReactNode {
  const translate = useTranslate();
  const { data } = useApiQuery('/audit-trail/record', {
    query: { entity: 'product', entity_id: id, per_page: SEARCHED_ENTRIES },
  });
  const rows = data?.data.flatMap((entry) => {
    const { old: previous, new: value } = entry.changes.find(({ field }) => field === 'price') ?? {};
    if (typeof previous !== 'number' || typeof value !== 'number') return [];
    return {
      title: formatDay(dayOf(entry.created_at)),
      caption: authorOf(entry, translate),
      value: `${formatMoney(previous)} → ${formatMoney(value)}`,
      note: <Change {...{ value, previous }} good="neither" />,
    };
  });
  return <RowsBlock title="activity.past_prices" rows={rows?.slice(0, SHOWN)} />;
}

interface PriceRow {
  name: string;
  prices: number[];
  detail?: string;
  to?: string;
}

function PriceRows({ record, prices }: OfProduct & { prices: Schemas['ProductPrices'] }): ReactNode {
  const { store_id, code } = record;
  const translate = useTranslate();
  const { can, has } = useAccess();
  const lists = (has('price_lists', store_id) ? prices.price_lists : []).map((list) => ({
    ...list,
    detail: [
      list.min_quantity > 0 && `≥ ${stockText(list.min_quantity, record)}`,
      list.state === 'upcoming' && translate('fields.upcoming'),
    ]
      .filter(Boolean)
      .join(' · '),
    to: listPath(`/price-lists/prices/${list.id}`, { name: code, store_id }),
  }));
  const sellers = (has('sales_staff', store_id) ? prices.sellers : []).map((seller) => ({
    ...seller,
    detail: translate('fields.sales_id'),
    to: can('product-update') ? listPath('/sales-products', { sales_id: seller.id, store_id }) : undefined,
  }));
  const rows: PriceRow[] = [
    { name: translate('fields.sale_price'), prices: prices.prices },
    ...lists,
    ...sellers,
  ];
  return (
    <Card tabIndex={0} sx={{ overflowX: 'auto', '& tr:last-child > td': { border: 0 } }}>
      <Table aria-label={translate('activity.prices')}>
        <TableHead>
          <TableRow>
            <TableCell>{translate('activity.prices')}</TableCell>
            {prices.units.map((unit) => (
              <TableCell key={unit} align="right">
                {unit}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map(({ name, detail, to, ...row }, index) => (
            <TableRow key={index}>
              <TableCell>
                {to ? (
                  <Link component={RouterLink} to={to} sx={{ fontWeight: 600 }}>
                    {name}
                  </Link>
                ) : (
                  <b>{name}</b>
                )}
                <Typography component="div" variant="caption" color="textSecondary">
                  {detail}
                </Typography>
              </TableCell>
              {row.prices.map((price, at) => (
                <TableCell key={at} align="right">
                  {formatMoney(price)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Card>
  );
}

export function PriceTable({ record }: OfProduct): ReactNode {
  const query = useApiQuery('/products/{id}/prices', { path: { id: record.id } });
  return <Loaded query={query}>{({ data }) => <PriceRows record={record} prices={data} />}</Loaded>;
}

export function ProductPrices({ record }: OfProduct): ReactNode {
  return (
    <Halves gap={2}>
      <PriceTable record={record} />
      <Stack spacing={2} sx={{ minWidth: 0 }}>
        <WaitingChanges record={record} />
        <Promotions record={record} />
        <PastChanges record={record} />
      </Stack>
    </Halves>
  );
}

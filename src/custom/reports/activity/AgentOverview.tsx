import AddShoppingCartOutlined from '@mui/icons-material/AddShoppingCartOutlined';
import PaymentsOutlined from '@mui/icons-material/PaymentsOutlined';
import ShoppingBasketOutlined from '@mui/icons-material/ShoppingBasketOutlined';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Span } from '../../../../domain/comparison';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { documentPath } from '../../../kinds';
import { pathIfOpen, recordPath } from '../../../records';
import { FactsBlock, Overview, RowsBlock } from '../../../schema/activity/blocks';
import { FieldValue } from '../../../schema/list/FieldValue';
import { Loaded } from '../../../ui/states';
import { StatusChip } from '../../../ui/StatusChip';
import { during, listPath } from '../../../editor/links/listPath';
import { listedDay } from '../../../editor/lists/listedDay';
import { DOCUMENT_FIELDS } from '../../../editor/lists/listParts';
import { RemindButton } from '../../money/dues/RemindButton';
import { PayButton } from '../../money/vouchers/PayButton';
import { isPartPaid, paymentState } from '../../selling/orders/orderStates';
import {
  CallButton,
  DebtByStore,
  HeldContainers,
  LATEST,
  LatestPayments,
  LinkButton,
  usePartyStats,
} from './parties';
import { NoTrade, recentStat, SalesChart, TopSales } from './trends';

interface OfAgent {
  record: Schemas['Agency'];
}

const field = 'agency_id';

export function AgentActions({ record }: OfAgent): ReactNode {
  const { id, store_id, debt, status, is_default } = record;
  const { can, isSalesStaff } = useAccess();
  const sells = can('order-create') && status === 1;
  const newOrder = (start: 'agency_id' | 'basket'): string =>
    listPath(`/${isSalesStaff ? 'my-orders' : 'orders'}/detail`, { [start]: id, store_id });
  return (
    <>
      <CallButton party={record} />
      {debt > 0 && !is_default && <RemindButton agent={record} />}
      <PayButton field={field} party={record} icon={<PaymentsOutlined />} />
      {sells && !is_default && (
        <LinkButton
          label="resources.orders.usual_basket"
          startIcon={<ShoppingBasketOutlined />}
          to={newOrder('basket')}
        />
      )}
      {sells && (
        <LinkButton
          variant="contained"
          label="resources.orders.create"
          startIcon={<AddShoppingCartOutlined />}
          to={newOrder('agency_id')}
        />
      )}
    </>
  );
}

function LatestOrders({ record: { id, store_id } }: OfAgent): ReactNode {
  const translate = useTranslate();
  const { can, isSalesStaff } = useAccess();
  const { data } = useApiQuery('/orders', {
    query: { agency_id: id, store_id, ...LATEST },
    enabled: can('order-list'),
  });
  const rows = data?.data.map((order) => ({
    title: order.code,
    caption: listedDay(order),
    value: order.total,
    note: isPartPaid(order) ? (
      <StatusChip label={`${translate('fields.remaining')} ${formatMoney(order.remaining)}`} tone="info" />
    ) : (
      (paymentState(order) ?? <FieldValue field={DOCUMENT_FIELDS.status} value={order.status} />)
    ),
    to: documentPath('order', order.id, isSalesStaff),
  }));
  return <RowsBlock title="resources.orders.name" to={recordPath(field, id, 'documents')} rows={rows} />;
}

/** What it last paid for what it last bought, and today's price where that is another. */
function LatestPrices({ record: { id, is_default } }: OfAgent): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const { data } = useApiQuery('/agents/products', {
    query: { agency_id: id, sort_by: 'last_date', sort_direction: 'desc', ...LATEST },
    enabled: !is_default,
  });
  const rows = data?.data.map(({ last_price, last_unit, ...product }) => {
    const offer = product.offered_prices.find(({ unit }) => unit === last_unit);
    const differs = offer && offer.price !== last_price;
    return {
      title: product.name,
      caption: formatDay(product.last_date),
      value: `${formatMoney(last_price)} / ${last_unit}`,
      note: differs && translate('activity.price_now', { price: formatMoney(offer.price) }),
      to: pathIfOpen(access, 'product_id', product.id),
    };
  });
  return <RowsBlock title="activity.last_paid" to={recordPath(field, id, 'products')} rows={rows} />;
}

/** What it owes other stores counts against the limit too. */
function CreditLeft({ record: { credit_limit, debt, debt_elsewhere } }: OfAgent): ReactNode {
  const translate = useTranslate();
  const left = (credit_limit ?? 0) - debt - debt_elsewhere;
  if (left >= 0) return `${translate('resources.agencies.credit_left')} ${formatMoney(left)}`;
  return (
    <Box component="span" sx={{ color: 'error.main', fontWeight: 600 }}>
      {`${translate('resources.agencies.over_limit')} ${formatMoney(-left)}`}
    </Box>
  );
}

function Terms({ record }: OfAgent): ReactNode {
  const { store_id, credit_limit, debt_elsewhere, payment_days, is_default } = record;
  const translate = useTranslate();
  const { has } = useAccess();
  return (
    <FactsBlock
      title="activity.terms"
      facts={{
        'fields.credit_limit': !is_default && (credit_limit ?? translate('resources.agencies.no_limit')),
        'fields.debt_elsewhere': credit_limit !== null && debt_elsewhere !== 0 && debt_elsewhere,
        'fields.payment_days': has('due_dates', store_id) && payment_days,
        'fields.price_list': has('price_lists', store_id) && record.price_list_name,
        'resources.agencies.fields.sales_name': has('sales_staff', store_id) && record.sales_name,
        'fields.payment_code': has('bank_lines', store_id) && !is_default && record.payment_code,
        'fields.note': record.description,
      }}
    />
  );
}

function Figures({ record, activity }: OfAgent & { activity: Schemas['AgencyActivity'] }): ReactNode {
  const { id, store_id, credit_limit, is_default } = record;
  const { sales } = activity;
  const translate = useTranslate();
  const ofParty = { field, party: record } as const;
  const [debt, overdue, last] = usePartyStats(ofParty, activity);
  const reportOf = ({ start, end }: Span, group_by?: 'product'): string =>
    listPath('/sales-report', { agency_id: id, store_id, group_by, ...during(start, end) });
  const pathOf = useAccess().can('sales-list') ? reportOf : undefined;
  return (
    <Overview
      stats={[
        { ...debt, hint: credit_limit !== null && !is_default && <CreditLeft record={record} /> },
        overdue,
        sales && recentStat(translate, 'activity.recent_revenue', [sales, 'total_sales'], pathOf),
        last,
      ]}
      chart={
        sales ? (
          <SalesChart {...{ sales, pathOf }} />
        ) : (
          !activity.last_date && <NoTrade text="activity.no_sales" />
        )
      }
      aside={
        <>
          <Terms record={record} />
          <DebtByStore {...ofParty} />
          <HeldContainers {...ofParty} />
        </>
      }
    >
      <LatestOrders record={record} />
      <LatestPayments {...ofParty} />
      <TopSales sales={sales} of="product_id" pathOf={pathOf && ((span) => reportOf(span, 'product'))} />
      <LatestPrices record={record} />
    </Overview>
  );
}

export function AgentOverview({ record }: OfAgent): ReactNode {
  const query = useApiQuery('/agency/{id}/activity', { path: { id: record.id } });
  return <Loaded query={query}>{({ data }) => <Figures record={record} activity={data} />}</Loaded>;
}

import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { daysUpTo } from '../../../../domain/activity';
import { sumBy } from '../../../../domain/arithmetic';
import { formatPercent, percentOf, type Span } from '../../../../domain/comparison';
import { formatDay, today } from '../../../../domain/dates';
import { namesLot } from '../../../../domain/lots';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { businessesOf, useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { documentPath } from '../../../kinds';
import { recordPath } from '../../../records';
import { FactsBlock, Overview, RowsBlock } from '../../../schema/activity/blocks';
import type { Stat } from '../../../ui/StatStrip';
import { Loaded } from '../../../ui/states';
import { stockText } from '../../../ui/StockQuantity';
import { during } from '../../../editor/links/listPath';
import { isBelowMinimum } from '../../catalogue/products/cells';
import { Remaining } from '../../warehouse/lots/LotListPage';
import { movementOf } from '../../warehouse/stock/listParts';
import { PriceTable, Promotions, WaitingChanges } from './ProductPrices';
import { MainSupplies } from './supplies';
import { recentStat, SalesChart, TopSales, YearChart } from './trends';

interface OfProduct {
  record: Schemas['Product'];
}
type WithActivity = OfProduct & { activity: Schemas['ProductActivity'] };

const field = 'product_id';

function ByStore({ record }: OfProduct): ReactNode {
  const { id, item_id, store_id, kind, unit } = record;
  const translate = useTranslate();
  const [business] = businessesOf(useAccess().user, store_id);
  const { data } = useApiQuery('/products', {
    query: { item_id, store_id },
    enabled: (business?.store_count ?? 1) > 1,
  });
  const rows = data?.data[0]?.stock_by_store?.map(({ store_name, quantity, own }) => ({
    title: store_name,
    caption:
      own && (own.status === 0 ? translate('choices.off_sale') : `${formatMoney(own.price)} / ${unit}`),
    value: kind !== 'service' && (
      <Box sx={{ color: own?.is_short ? 'error.main' : undefined }}>{stockText(quantity, record)}</Box>
    ),
    to: own !== null && own.product_id !== id && recordPath(field, own.product_id),
  }));
  return <RowsBlock title="list.by_store" rows={rows} />;
}

function Lots({ record }: OfProduct): ReactNode {
  const translate = useTranslate();
  const { can, has } = useAccess();
  const { data } = useApiQuery('/inventory/lots', {
    query: { product_id: record.id, sort_by: 'expires_on', sort_direction: 'asc', per_page: 5 },
    enabled:
      Boolean(record.tracks_lots) &&
      has('lots', record.store_id) &&
      (can('inventory-list') || can('order-create')),
  });
  const rows = data?.data.map((lot) => ({
    title: (namesLot(lot) && (lot.lot || formatDay(lot.expires_on ?? ''))) || translate('lots.unnamed'),
    caption: <Remaining lot={lot} />,
    value: stockText(lot.quantity, record),
    to: can('inventory-list') && namesLot(lot) && `/warehouse/lots/${lot.id}`,
  }));
  const to = can('inventory-list') && recordPath(field, record.id, 'lots');
  return <RowsBlock title="resources.lots.name" {...{ to, rows }} />;
}

function LatestMovements({ record }: OfProduct): ReactNode {
  const { data } = useApiQuery('/inventory/stock-card', {
    query: { product_id: record.id, 'date[startDate]': daysUpTo(today()).start, per_page: 5 },
    enabled: useAccess().can('inventory-list') && record.kind === 'goods',
  });
  const rows = data?.paginate_data.data.map((row) => ({
    title: [row.code, row.party_name].filter(Boolean).join(' · '),
    caption: formatDay(row.date),
    value: `${row.quantity > 0 ? '+' : ''}${stockText(row.quantity, record)}`,
    note: movementOf(row),
    to: documentPath(row.document_kind, row.document_id),
  }));
  return (
    <RowsBlock
      title="resources.stock_card.name"
      to={recordPath(field, record.id, 'stock_card')}
      rows={rows}
    />
  );
}

function Facts({ record }: OfProduct): ReactNode {
  const { kind, unit, price, average_cost, stock_value, min_stock, max_stock } = record;
  const isGoods = kind === 'goods';
  const perUnit = (amount: number): string => `${formatMoney(amount)} / ${unit}`;
  return (
    <FactsBlock
      title="form.details"
      facts={{
        'fields.sale_price': perUnit(price),
        'fields.average_cost': isGoods && average_cost ? perUnit(average_cost) : null,
        'fields.stock_value': isGoods && stock_value,
        'fields.min_stock': min_stock !== null && stockText(min_stock, record),
        'fields.max_stock': max_stock !== null && stockText(max_stock, record),
      }}
    />
  );
}

function useStockStats({ record, activity: { pace, sales } }: WithActivity, cardOf: (span: Span) => string) {
  const { id, kind, unit, can_make, stock_quantity, expired_quantity } = record;
  const translate = useTranslate();
  const counted = (quantity: number): string => stockText(quantity, record);
  const stats: (Stat | false | undefined)[] = [
    can_make !== null && {
      label: translate('resources.products.fields.can_make'),
      value: `${formatQuantity(can_make)} ${unit}`,
    },
    kind === 'goods' && {
      label: translate('fields.stock_quantity'),
      value: counted(stock_quantity),
      tone: isBelowMinimum(record) || stock_quantity < 0 ? 'error' : undefined,
      hint:
        expired_quantity > 0
          ? `${translate('fields.expired')}: ${counted(expired_quantity)}`
          : isBelowMinimum(record) && translate('fields.below_minimum'),
      to: pace && recordPath(field, id, 'stock_card'),
    },
    pace && {
      label: translate('activity.cover'),
      value:
        pace.days_of_cover === null
          ? undefined
          : translate('activity.days', { smart_count: pace.days_of_cover }),
      hint: translate('activity.recently_sold', { quantity: counted(pace.recent.quantity) }),
      to: cardOf(pace.recent),
    },
    !sales && { label: translate('fields.sale_price'), value: record.price, unit: `/ ${unit}` },
  ];
  return stats;
}

function Figures({ record, activity }: WithActivity): ReactNode {
  const { sales, pace } = activity;
  const translate = useTranslate();
  const { has } = useAccess();
  const tabOf =
    (tab: string) =>
    ({ start, end }: Span): string =>
      recordPath(field, record.id, tab, during(start, end));
  const [salesOf, cardOf] = [tabOf('sales'), tabOf('stock_card')];
  const { profit, total_sales = 0 } = sales?.recent ?? {};
  const awaited = pace?.awaited.map((order) => ({
    title: order.code,
    caption: order.supplier_name,
    value: stockText(order.quantity, record),
    to: documentPath('purchase_order', order.id),
  }));
  const parts = record.components.map((part) => ({
    title: part.name,
    caption:
      part.kind === 'goods' &&
      `${translate('fields.stock_quantity')}: ${stockText(part.stock_quantity, part)}`,
    value: stockText(part.quantity, part),
    to: recordPath(field, part.product_id),
  }));
  const quantities = pace && (
    <YearChart
      title="activity.year_sold"
      empty="activity.no_sales"
      points={pace.by_month.map((month) => ({ ...month, value: month.quantity }))}
      total={stockText(
        sumBy(pace.by_month, ({ quantity }) => quantity),
        { unit: record.unit },
      )}
      pathOf={cardOf}
    />
  );
  return (
    <Overview
      stats={[
        ...useStockStats({ record, activity }, cardOf),
        sales && recentStat(translate, 'activity.recent_revenue', [sales, 'total_sales'], salesOf),
        sales &&
          profit !== undefined && {
            ...recentStat(translate, 'activity.recent_profit', [sales, 'profit'], salesOf),
            unit: total_sales > 0 ? `· ${formatPercent(percentOf(profit, total_sales))}` : undefined,
          },
      ]}
      chart={
        sales ? <SalesChart sales={sales} pathOf={salesOf} /> : (quantities ?? <PriceTable record={record} />)
      }
      aside={
        <>
          <RowsBlock title="resources.products.fields.components" rows={parts} />
          <ByStore record={record} />
          <Lots record={record} />
          {has('purchase_orders', record.store_id) && <RowsBlock title="fields.on_order" rows={awaited} />}
          <Promotions record={record} state="running" />
          <WaitingChanges record={record} />
          <Facts record={record} />
        </>
      }
    >
      {record.kind === 'goods' && <MainSupplies of={field} id={record.id} />}
      <TopSales sales={sales} of="agency_id" pathOf={salesOf} />
      <LatestMovements record={record} />
    </Overview>
  );
}

export function ProductOverview({ record }: OfProduct): ReactNode {
  const query = useApiQuery('/products/{id}/activity', { path: { id: record.id } });
  return <Loaded query={query}>{({ data }) => <Figures record={record} activity={data} />}</Loaded>;
}

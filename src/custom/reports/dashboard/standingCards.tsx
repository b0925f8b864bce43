import { Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { formatSpan, previousPeriod } from '../../../../domain/comparison';
import { addDays, formatDay, type Day } from '../../../../domain/dates';
import { DEAD_STOCK_DAYS } from '../../../../domain/dead-stock';
import { useApiQuery } from '../../../providers/useApi';
import { isOfSeveralStores } from '../../../schema/list/storeColumn';
import { RankedList } from '../../../ui/charts/RankedList';
import { useShowsSeveralStores } from '../../../ui/shownStore';
import { ErrorState } from '../../../ui/states';
import { stockText } from '../../../ui/StockQuantity';
import { during, listPath } from '../../../editor/links/listPath';
import { ledgerOf, useStoreNames } from '../../money/funds/balances';
import { statementPath } from '../../money/parties/statementPath';
import { stockCardPath } from '../../warehouse/stockCardPath';
import { rowsOfGroup } from '../sales-report/groups';
import { AttentionList } from './AttentionList';
import { DashboardCard, Headline, SeeAll } from './DashboardCard';

// Each takes room only when it has something to show.

interface CardProps {
  storeId?: number;
}

const MOST_FUNDS = 5;

const dayAndMonth = (day: Day): string => formatDay(day).slice(0, 5);

function failure({ error, refetch }: { error: unknown; refetch: () => unknown }): ReactNode {
  return error ? (
    <Card>
      <ErrorState error={error} onRetry={refetch} />
    </Card>
  ) : null;
}

export function CashCard({ storeId: store_id }: CardProps): ReactNode {
  const translate = useTranslate();
  const storeOf = useStoreNames();
  const query = useApiQuery('/dashboard/cash', { query: { store_id } });
  const { funds = [], compared_on = '' } = query.data?.data ?? {};
  if (funds.length === 0) return failure(query);
  const ledger = listPath('/abilities/index', { store_id });
  const largest = funds.toSorted((a, b) => Math.abs(b.balance) - Math.abs(a.balance));
  const rest = funds.length > MOST_FUNDS ? largest.splice(MOST_FUNDS - 1) : [];
  const sums = (some: typeof funds) => ({
    value: sumBy(some, ({ balance }) => balance),
    previous: sumBy(some, ({ previous }) => previous),
  });
  const rows = [
    ...largest.map((fund) => ({
      label: fund.name,
      detail: storeOf(fund),
      ...sums([fund]),
      to: ledgerOf(fund),
    })),
    ...(rest.length > 0
      ? [{ label: translate('dashboard.other_funds', { total: rest.length }), ...sums(rest), to: ledger }]
      : []),
  ];
  return (
    <DashboardCard title={translate('dashboard.cash')}>
      <Headline {...sums(funds)} versus={dayAndMonth(compared_on)} to={ledger} />
      <RankedList rows={rows} good="neither" />
    </DashboardCard>
  );
}

export function ReceivablesCard({ storeId: store_id }: CardProps): ReactNode {
  const translate = useTranslate();
  const query = useApiQuery('/dashboard/receivables', { query: { store_id } });
  const data = query.data?.data;
  if (!data || (data.largest.length === 0 && data.debt === 0 && data.previous === 0)) return failure(query);
  const rows = data.largest.map((agent) => ({
    label: agent.name,
    value: agent.debt,
    previous: agent.previous,
    to: isOfSeveralStores(agent)
      ? listPath('/debt/agency', { keyword: agent.name })
      : statementPath({ agency_id: agent.id }, addDays(data.compared_on, 1)),
  }));
  return (
    <DashboardCard title={translate('dashboard.receivables')}>
      <Headline
        value={data.debt}
        previous={data.previous}
        good="down"
        versus={dayAndMonth(data.compared_on)}
        to={listPath('/debt/agency', { store_id, has_debt: 1, sort_by: 'debt', sort_direction: 'desc' })}
      />
      <RankedList rows={rows} good="neither" />
    </DashboardCard>
  );
}

export function BestSellersCard({ storeId: store_id }: CardProps): ReactNode {
  const translate = useTranslate();
  const query = useApiQuery('/dashboard/best-sellers', { query: { store_id } });
  const data = query.data?.data;
  if (!data?.products.length) return failure(query);
  const filters = { store_id, ...during(data.start, data.end) };
  const rows = data.products.map((product) => ({
    label: product.name ?? '',
    value: product.total_sales,
    previous: product.previous_sales,
    to: rowsOfGroup('product', product, filters),
  }));
  return (
    <DashboardCard
      title={translate('dashboard.best_sellers')}
      controls={<SeeAll to={listPath('/sales-report', { ...filters, group_by: 'product' })} />}
    >
      <Typography variant="caption" component="p" color="textSecondary" sx={{ mb: 0.5 }}>
        {translate('comparison.period', { period: formatSpan(previousPeriod(data)) })}
      </Typography>
      <RankedList rows={rows} />
    </DashboardCard>
  );
}

/** By its cost, or for a user who may not see costs, by the number of products. */
export function DeadStockCard({ storeId: store_id }: CardProps): ReactNode {
  const translate = useTranslate();
  const namesStores = useShowsSeveralStores();
  const query = useApiQuery('/dashboard/dead-stock', { query: { store_id } });
  const data = query.data?.data;
  if (!data || data.count + data.previous.count === 0) return failure(query);
  const { count, stock_value, previous, compared_on } = data;
  const counted = translate('dashboard.products', { smart_count: count });
  const to = listPath('/warehouse/dead-stock', { store_id });
  const rows = data.products.map((product) => ({
    detail: namesStores ? product.store_name : undefined,
    label: product.name,
    value: product.stock_value ?? 0,
    text: product.name,
    figure: stockText(product.stock_quantity, product),
    tone: 'warning' as const,
    to: stockCardPath(product.id),
  }));
  return (
    <DashboardCard title={translate('fields.dead_stock')} controls={<SeeAll to={to} count={count} />}>
      <Headline
        {...(stock_value === undefined
          ? { value: count, text: counted, previous: previous.count }
          : { value: stock_value, previous: previous.stock_value })}
        good="down"
        versus={dayAndMonth(compared_on)}
        to={to}
      />
      {stock_value === undefined ? <AttentionList items={rows} /> : <RankedList rows={rows} />}
      <Typography variant="caption" component="p" color="textSecondary" sx={{ my: 0.5 }}>
        {translate('resources.dead_stock.rule', { days: DEAD_STOCK_DAYS })}
      </Typography>
    </DashboardCard>
  );
}

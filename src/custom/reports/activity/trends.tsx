import BarChartOutlined from '@mui/icons-material/BarChartOutlined';
import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate, type TranslateFunction } from 'react-admin';
import { daysUpTo, RANKING_DAYS } from '../../../../domain/activity';
import { sumBy } from '../../../../domain/arithmetic';
import { formatPercent, percentOf, type Span } from '../../../../domain/comparison';
import { today } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import { pathIfOpen } from '../../../records';
import { useAccess } from '../../../providers/access';
import { Block } from '../../../schema/activity/blocks';
import { Chart } from '../../../ui/charts/Chart';
import { RankedList } from '../../../ui/charts/RankedList';
import type { Stat } from '../../../ui/StatStrip';
import { EmptyState } from '../../../ui/states';
import { stockText } from '../../../ui/StockQuantity';

type Sales = Schemas['RecordSales'];
type PathOf = ((span: Span) => string) | undefined;

interface Trend<Figures> {
  recent: Span & Figures;
  before: Span & Figures;
  by_month: (Span & Figures)[];
}

/** A figure of the last 30 days, against the 30 before. */
export function recentStat<Name extends string>(
  translate: TranslateFunction,
  label: string,
  [{ recent, before }, name]: [Trend<{ [Key in Name]?: number }>, Name],
  pathOf: PathOf,
): Stat {
  return {
    label: translate(label),
    value: recent[name],
    previous: before[name],
    versus: translate('activity.days_before'),
    to: pathOf?.(recent),
  };
}

export function NoTrade({ text }: { text: string }): ReactNode {
  return (
    <Card>
      <EmptyState title={useTranslate()(text)} icon={<BarChartOutlined />} />
    </Card>
  );
}

interface YearChartProps {
  /** Locale keys. */
  title: string;
  empty: string;
  points: (Span & { value: number })[];
  /** Beside the title. The sum as money, unless given. */
  total?: string;
  pathOf: PathOf;
}

export function YearChart({ title, empty, points, total, pathOf }: YearChartProps): ReactNode {
  const translate = useTranslate();
  const label = translate(title);
  if (points.every(({ value }) => value === 0)) return <NoTrade text={empty} />;
  return (
    <Block title={title} total={total ?? formatMoney(sumBy(points, ({ value }) => value))}>
      <Chart title={label} shape="bars" height={170} series={[{ label, points, pathOf }]} />
    </Block>
  );
}

function marginText(translate: TranslateFunction, profit: number, revenue: number): string {
  return translate('activity.margin', { percent: formatPercent(percentOf(profit, revenue)) });
}

export function SalesChart({ sales, pathOf }: { sales: Sales; pathOf: PathOf }): ReactNode {
  const translate = useTranslate();
  const revenue = sumBy(sales.by_month, (month) => month.total_sales);
  const profit = sumBy(sales.by_month, (month) => month.profit ?? 0);
  const margin = sales.recent.profit !== undefined && revenue > 0 && marginText(translate, profit, revenue);
  return (
    <YearChart
      title="activity.year_revenue"
      empty="activity.no_sales"
      points={sales.by_month.map((month) => ({ ...month, value: month.total_sales }))}
      total={[formatMoney(revenue), margin].filter(Boolean).join(' · ')}
      pathOf={pathOf}
    />
  );
}

interface TopSalesProps {
  sales?: Sales;
  of: 'product_id' | 'agency_id';
  pathOf: PathOf;
}

/** An agent's products, or a product's agents. */
export function TopSales({ sales, of, pathOf }: TopSalesProps): ReactNode {
  const access = useAccess();
  if (!sales?.top.length) return null;
  const rows = sales.top.map((row) => ({
    label: row.name,
    detail: stockText(row.quantity, row),
    value: row.total_sales,
    to: pathIfOpen(access, of, row.id),
  }));
  return (
    <Block
      title={of === 'product_id' ? 'activity.top_products' : 'activity.top_agents'}
      to={pathOf?.(daysUpTo(today(), RANKING_DAYS))}
    >
      <RankedList rows={rows} />
    </Block>
  );
}

import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { choicesOf } from '../../../ui/choices';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { ToggleBox } from '../../../ui/inputs/ToggleBox';
import { useUrlChoice } from '../../../ui/useUrlState';
import { ChartCard } from './ChartCard';
import { ordersPath, revenuePath, type Span } from './paths';

const TIMES = choicesOf('dashboard', ['week', 'month', 'year']);

const STATUSES = [
  { value: 0, label: 'list.all' },
  { value: 1, label: 'fields.approved' },
  { value: 2, label: 'fields.draft' },
  { value: 3, label: 'dashboard.side_by_side' },
] as const;

const ALL = { label: 'dashboard.orders', tone: 'primary', status: undefined } as const;
const APPROVED = { label: 'fields.approved', tone: 'primary', status: 'approved' } as const;
const DRAFTS = { label: 'fields.draft', tone: 'warning', status: 'draft' } as const;
const SERIES_OF_STATUS = { 0: [ALL], 1: [APPROVED], 2: [DRAFTS], 3: [APPROVED, DRAFTS] };

function usePeriod(name: string): [(typeof TIMES)[number]['value'], ReactNode] {
  const translate = useTranslate();
  const [time, setTime] = useUrlChoice(name, TIMES, 'month');
  return [
    time,
    <ToggleBox
      key={name}
      label={translate('periods.choose')}
      choices={TIMES}
      value={time}
      onChange={setTime}
      sx={{ width: 180 }}
    />,
  ];
}

export function RevenueCard({ storeId }: { storeId?: number }): ReactNode {
  const translate = useTranslate();
  const [time, periodInput] = usePeriod('revenue_time');
  const query = useApiQuery('/dashboard/revenue-chart', {
    query: { store_id: storeId, time },
    keepPrevious: true,
  });
  const series = query.data && [
    {
      label: translate('fields.revenue'),
      tone: 'primary' as const,
      points: query.data.data,
      pathOf: (span: Span) => revenuePath(storeId, span),
    },
  ];
  return (
    <ChartCard
      title={translate('resources.sales_report.revenue')}
      shape="line"
      unit="VNĐ"
      query={{ ...query, data: series }}
    >
      {periodInput}
    </ChartCard>
  );
}

export function OrdersCard({ storeId }: { storeId?: number }): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const [time, periodInput] = usePeriod('time');
  const [status, setStatus] = useUrlChoice('status', STATUSES, 0);
  const query = useApiQuery('/dashboard/order-chart', { query: { store_id: storeId, time, status } });
  const { data } = query;
  const series =
    data &&
    SERIES_OF_STATUS[status].map(({ label, tone, status: listed }, index) => ({
      label: translate(label),
      tone,
      points: index === 0 ? data.data : data.data1,
      pathOf: (span: Span) => ordersPath(access, storeId, span, listed),
    }));
  return (
    <ChartCard title={translate('dashboard.orders')} shape="bars" query={{ ...query, data: series }}>
      <SelectBox
        label={translate('fields.status')}
        choices={STATUSES}
        value={status}
        onChange={setStatus}
        sx={{ width: { xs: 'auto', sm: 160 }, flex: '1 1 120px' }}
      />
      {periodInput}
    </ChartCard>
  );
}

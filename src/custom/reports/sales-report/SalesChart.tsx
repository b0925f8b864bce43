import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatPercent, percentOf } from '../../../../domain/comparison';
import type { Grouping } from '../../../../domain/sales-groups';
import { useApiQuery } from '../../../providers/useApi';
import { PERIOD } from '../../../schema/list/period';
import type { Filters } from '../../../schema/types';
import { RankedList } from '../../../ui/charts/RankedList';
import { useUrlState } from '../../../ui/useUrlState';
import { trend } from '../../../editor/links/Trend';
import { nameOfGroup, rowsOfGroup } from './groups';

const SHOWN = 4;

const Revenue = trend({
  path: '/sales-report/series',
  shape: 'line',
  series: [{ field: 'total_sales', label: 'fields.revenue' }],
});

/** The largest groups with their shares of revenue, however the table is sorted. */
function Leaders({ grouping, filters }: { grouping: Grouping; filters: Filters }): ReactNode {
  const translate = useTranslate();
  const [params] = useUrlState();
  const query = {
    ...filters,
    group_by: grouping,
    compare: undefined,
    sort_by: 'total_sales',
    sort_direction: 'desc',
    per_page: SHOWN,
  } as const;
  const reply = useApiQuery('/sales-report/groups', { query, keepPrevious: true }).data;
  const leaders = reply?.paginate_data.data.filter(({ total_sales }) => total_sales > 0) ?? [];
  if (!reply || leaders.length === 0) return null;
  const rows = leaders.map((group) => ({
    label: nameOfGroup(grouping, group, translate),
    note: formatPercent(percentOf(group.total_sales, reply.total_report.total_sales)),
    value: group.total_sales,
    to: rowsOfGroup(grouping, group, { ...filters, [PERIOD]: params.get(PERIOD) }),
  }));
  return (
    <Box component="section" sx={{ px: { xs: 1.5, sm: 2 }, py: 1 }}>
      <Typography variant="h3" component="h2">
        {translate('sales_groups.top')}
      </Typography>
      <RankedList rows={rows} />
    </Box>
  );
}

/** Revenue over the period and, beside it, the groups that made most of it. */
export function SalesChart({ filters }: { filters: Filters }): ReactNode {
  const grouping = filters.group_by as Grouping | undefined;
  return (
    <Box
      sx={{
        display: { md: 'flex' },
        '& > div': { flex: '3 1 0' },
        '& > section': { flex: '2 1 0', minWidth: 0 },
      }}
    >
      <Revenue filters={filters} />
      {grouping && grouping !== 'day' && <Leaders {...{ grouping, filters }} />}
    </Box>
  );
}

import { Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { type Grouping, GROUPINGS } from '../../../../domain/sales-groups';
import { useAccess } from '../../../providers/access';
import { useUrlChoice, useUrlState } from '../../../ui/useUrlState';

const VIEWS = (['rows', ...GROUPINGS] as const).map((value) => ({ value }));

/** The parameters that belong to one view. The period and the other filters go along to the next. */
const OF_ONE_VIEW = {
  page: null,
  sort_by: null,
  sort_direction: null,
  product_id: null,
  vat: null,
  category_id: null,
  brand_id: null,
  cashier_id: null,
  group_name: null,
};

export function useReportView(): Grouping | 'rows' {
  return useUrlChoice('group_by', VIEWS, 'rows')[0];
}

export function GroupTabs(): ReactNode {
  const translate = useTranslate();
  const [, change] = useUrlState();
  const shown = useReportView();
  const { has, isMultiStore } = useAccess();
  const offered: Record<string, boolean> = {
    sales: has('sales_staff'),
    cashier: has('counter') || has('shifts'),
    store: isMultiStore,
  };
  return (
    <Tabs
      variant="scrollable"
      scrollButtons={false}
      aria-label={translate('sales_groups.view')}
      value={shown}
      onChange={(_, view: string) => change({ ...OF_ONE_VIEW, group_by: view === 'rows' ? null : view })}
      sx={{ mb: 2, mt: -1, '& .MuiTab-root': { px: 1.25, minWidth: 0 } }}
    >
      {VIEWS.filter(({ value }) => value === shown || (offered[value] ?? true)).map(({ value }) => (
        <Tab key={value} value={value} label={translate(`sales_groups.${value}.name`)} />
      ))}
    </Tabs>
  );
}

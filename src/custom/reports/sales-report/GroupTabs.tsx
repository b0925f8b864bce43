import { Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFeature } from '../../../providers/access';
import { useUrlChoice, useUrlState } from '../../../ui/useUrlState';
import type { Grouping } from './groupLists';

const VIEWS = (['rows', 'day', 'product', 'agent', 'sales'] as const).map((value) => ({ value }));

/** The parameters that belong to one view. The period and the other filters go along to the next. */
const OF_ONE_VIEW = { page: null, sort_by: null, sort_direction: null, product_id: null, vat: null };

export function useReportView(): Grouping | 'rows' {
  return useUrlChoice('group_by', VIEWS, 'rows')[0];
}

export function GroupTabs(): ReactNode {
  const translate = useTranslate();
  const [, change] = useUrlState();
  const shown = useReportView();
  const hasSalesStaff = useFeature('sales_staff') || shown === 'sales';
  return (
    <Tabs
      variant="scrollable"
      scrollButtons={false}
      aria-label={translate('sales_groups.view')}
      value={shown}
      onChange={(_, view: string) => change({ ...OF_ONE_VIEW, group_by: view === 'rows' ? null : view })}
      sx={{ mb: 2, mt: -1 }}
    >
      {VIEWS.filter(({ value }) => value !== 'sales' || hasSalesStaff).map(({ value }) => (
        <Tab key={value} value={value} label={translate(`sales_groups.${value}.name`)} />
      ))}
    </Tabs>
  );
}

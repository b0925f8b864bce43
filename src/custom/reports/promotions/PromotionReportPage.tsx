import { Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { ListView } from '../../../schema/DataList';
import { useFiltersToSend, useListParamsInUrl } from '../../../schema/list/listParams';
import { PageHeader } from '../../../ui/PageHeader';
import { useUrlChoice, useUrlState } from '../../../ui/useUrlState';
import { during } from '../../../editor/links/listPath';
import { reportList } from './reportList';

const VIEWS = [
  { value: 'promotion', label: 'fields.promotion' },
  { value: 'brand', label: 'fields.brand' },
  { value: 'product', label: 'fields.product' },
  { value: 'agent', label: 'fields.agency_id' },
  { value: 'document', label: 'fields.documents' },
] as const;

export function PromotionReportPage(): ReactNode {
  const translate = useTranslate();
  const [view] = useUrlChoice('group_by', VIEWS, 'promotion');
  const [, change] = useUrlState();
  const state = useListParamsInUrl();
  const filters = { ...during(), ...useFiltersToSend({ ...reportList(view, {}), fixed: {} }, state[0]) };
  return (
    <>
      <PageHeader title={translate('fields.promotion_report')} />
      <Tabs
        variant="scrollable"
        scrollButtons={false}
        aria-label={translate('sales_groups.view')}
        value={view}
        onChange={(_, group_by: string) =>
          change({ group_by, page: null, sort_by: null, sort_direction: null })
        }
        sx={{ mb: 2, mt: -1 }}
      >
        {VIEWS.map(({ value, label }) => (
          <Tab key={value} value={value} label={translate(label)} />
        ))}
      </Tabs>
      <ListView savesViews key={view} list={reportList(view, filters)} state={state} />
    </>
  );
}

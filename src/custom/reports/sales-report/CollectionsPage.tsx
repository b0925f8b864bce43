import type { ReactNode } from 'react';
import { defineList } from '../../../schema/define';
import { day, money } from '../../../schema/fields';
import { withStore } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { SignedMoney } from '../../../ui/SignedMoney';
import { POSTING_CODE, POSTING_KIND, postingPath } from '../../../editor/links/postings';
import { FUND_COLUMN } from '../../money/funds/fundColumn';
import { SALES_FILTERS } from './listParts';

const collections = defineList({
  name: 'collections',
  api: { list: '/sales-report/collections', export: '/sales-report/export-collections' },
  fields: {
    date: day(),
    collected: money({ label: 'fields.collected' }),
  },
  columns: [
    POSTING_CODE,
    POSTING_KIND,
    'date',
    {
      field: 'agency_name',
      label: 'fields.agency_id',
      render: (row) => withStore(row.agency_name, row),
    },
    { field: 'sales_name', feature: 'sales_staff', label: 'fields.sales_id' },
    FUND_COLUMN,
    { field: 'collected', render: (row) => <SignedMoney amount={row.collected} /> },
  ],
  filters: SALES_FILTERS,
  totals: [{ field: 'collected', label: 'fields.collected', tone: 'primary' }],
  rowLink: postingPath,
});

/** The postings behind the report's "collected". */
export function CollectionsPage(): ReactNode {
  return <ListPage list={collections} back="/sales-report" />;
}

import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Schemas } from '../../../providers/apiTypes';
import { defineList, hidden } from '../../../schema/define';
import { dateRange, day, money, phone, picker, search } from '../../../schema/fields';
import { withStore } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { documentPath } from '../../../kinds';
import { PARTIES, type PartyField } from '../../../editor/useParty';
import { Lateness, MoveDueDateButton } from './DueDate';
import { RemindButton } from './RemindButton';

type Due = Schemas['DueRow'];

const APIS = {
  agency_id: { list: '/agency/dues', export: '/agency/export-dues' },
  supplier_id: { list: '/supplier/dues', export: '/supplier/export-dues' },
} as const;

/** Each unpaid document, the one that falls due first at the top. */
function DuesPage({ field, title }: { field: PartyField; title: string }): ReactNode {
  const translate = useTranslate();
  const list = defineList({
    name: 'dues',
    texts: 'dues',
    api: APIS[field],
    fields: { date: day(), due_date: day(), phone: phone(), total: money(), remaining: money() },
    columns: [
      'code',
      { field: 'party_name', label: `fields.${field}`, render: (due) => withStore(due.party_name, due) },
      { field: 'phone', sortBy: false, hidden: true },
      'date',
      'due_date',
      {
        field: 'days_overdue',
        label: 'fields.overdue',
        sortBy: false,
        render: (due) => due.days_overdue > 0 && <Lateness dueDate={due.due_date} />,
      },
      hidden('total'),
      'remaining',
    ],
    filters: {
      keyword: search({ label: 'dues.search' }),
      [field]: picker(PARTIES[field].source),
      date: { ...dateRange(), label: 'fields.due_date' },
    },
    fixed: { sort_by: 'due_date', sort_direction: 'asc' },
    totals: [{ field: 'remaining', label: 'fields.remaining', tone: 'primary' }],
    rowLink: (due) => documentPath(due.document_kind, due.id, false),
  });

  const actionsOf = (due: Due): ReactNode => (
    <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 0.5 }}>
      {!due.document_kind.endsWith('_voucher') && <MoveDueDateButton compact document={due} />}
      {field === 'agency_id' && <RemindButton compact agent={{ id: due.party_id, name: due.party_name }} />}
    </Box>
  );
  return <ListPage list={list} title={translate(title)} rowActions={(row) => actionsOf(row as Due)} />;
}

export const AgencyDuesPage = (): ReactNode => <DuesPage field="agency_id" title="fields.agency_dues" />;
export const SupplierDuesPage = (): ReactNode => (
  <DuesPage field="supplier_id" title="fields.supplier_dues" />
);

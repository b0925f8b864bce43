import { Alert, Button, Link, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { defineList, hidden } from '../../../schema/define';
import { dateRange, day, instant, money, picker, search } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { Section } from '../../../ui/Section';
import { useFilteredStore } from '../../../ui/shownStore';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { INVOICE_KIND, INVOICE_PROBLEM, INVOICE_STATUS, TAX_STATUS } from './choices';
import { BulkDownload } from './downloads';
import { invoicePath, missingPath, useInvoicing } from './invoicing';
import { InvoiceNumber, SampleChip, SampleNotice } from './marks';
import { TurnOn } from './TurnOn';

function Notices(): ReactNode {
  const translate = useTranslate();
  const { user } = useAccess();
  const store = useFilteredStore();
  const storeIds = useInvoicing()?.store_ids;
  const isOff = storeIds && (store ? !storeIds.includes(store.id) : storeIds.length === 0);
  const query = { store_id: store?.id, status: 'open', per_page: 1 } as const;
  const missing = useApiQuery('/viettel-invoices/missing', { query }).data?.meta.total ?? 0;
  return (
    <Stack spacing={2} sx={{ '&:not(:empty)': { mb: 2 } }}>
      <SampleNotice />
      {missing > 0 && (
        <Alert severity="warning" role="status">
          {translate('invoices.missing.count', { smart_count: missing })}{' '}
          <Link component={RouterLink} to={missingPath(store?.id)} underline="always" color="inherit">
            {translate('attention.all')}
          </Link>
        </Alert>
      )}
      {isOff && (
        <Section title={translate('invoices.off.title')}>
          <TurnOn storeId={store?.id ?? user.store_id} />
        </Section>
      )}
    </Stack>
  );
}

function MissingLink(): ReactNode {
  const translate = useTranslate();
  const to = missingPath(useFilteredStore()?.id);
  return (
    Boolean(useInvoicing()?.store_ids.length) && (
      <Button variant="outlined" component={RouterLink} to={to}>
        {translate('resources.missing_invoices.name')}
      </Button>
    )
  );
}

const invoices = defineList({
  name: 'invoices',
  api: { list: '/viettel-invoices', export: '/viettel-invoices/export' },
  fields: {
    date: day(),
    created_at: instant(),
    kind: INVOICE_KIND,
    status: INVOICE_STATUS,
    tax_status: TAX_STATUS,
    sub_total: money(),
    total_vat: money({ label: 'totals.vat_added' }),
    total: money({ label: 'totals.total' }),
  },
  columns: [
    {
      field: 'invoice_no',
      render: (invoice) => (
        <span style={{ whiteSpace: 'nowrap' }}>
          <InvoiceNumber {...invoice} /> <SampleChip {...invoice} />
        </span>
      ),
    },
    'date',
    { field: 'buyer.name', sortBy: 'buyer' },
    { field: 'buyer.tax_code', sortBy: false, hidden: true },
    {
      field: 'order_code',
      render: ({ order_id, order_code }) => <DocumentLink kind="order" id={order_id} code={order_code} />,
    },
    'kind',
    hidden('sub_total'),
    hidden('total_vat'),
    'total',
    'status',
    'tax_status',
    hidden('created_by_name'),
    hidden('created_at'),
    STORE_COLUMN,
  ],
  tabs: 'status',
  filters: {
    keyword: search({ label: 'resources.invoices.search' }),
    date: dateRange(),
    status: INVOICE_STATUS,
    problem: { ...INVOICE_PROBLEM, label: 'invoices.problem' },
    agency_id: picker('/common/get-agency-options'),
    kind: INVOICE_KIND,
    tax_status: TAX_STATUS,
  },
  totals: [
    { field: 'sub_total', label: 'resources.invoices.fields.sub_total' },
    { field: 'total_vat', label: 'totals.vat_added' },
    { field: 'total', label: 'resources.invoices.sum' },
  ],
  rowLink: ({ id }) => invoicePath(id),
  isRowSelectable: ({ invoice_no }) => invoice_no !== null,
  BulkActions: BulkDownload,
  PageActions: MissingLink,
  Summary: Notices,
});

export function InvoiceListPage(): ReactNode {
  return <ListPage list={invoices} />;
}

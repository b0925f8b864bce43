import { Alert, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNotify, useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { refreshData } from '../../../providers/queryClient';
import { useToast } from '../../../providers/useApi';
import { defineList } from '../../../schema/define';
import { day, money, text } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import { ListPage } from '../../../schema/ListPage';
import { ConfirmButton } from '../../../ui/ConfirmButton';
import { useFilteredStore } from '../../../ui/shownStore';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { MISSING_STATUS } from './choices';
import { mayIssue, useInvoicing } from './invoicing';

type Missing = Schemas['MissingInvoice'];

function Explanation(): ReactNode {
  return (
    <Alert severity="info" role="note" sx={{ mb: 2 }}>
      {useTranslate()('invoices.missing.text')}
    </Alert>
  );
}

function ReviewButton({ records, onDone }: { records: Missing[]; onDone: () => void }): ReactNode {
  const translate = useTranslate();
  async function review(): Promise<unknown> {
    const requests = [...groupBy(records, ({ store_id }) => store_id)].map(([store_id, invoices]) =>
      dataProvider.act('/viettel-invoices/missing/review', {
        body: { store_id, invoice_nos: invoices.map(({ invoice_no }) => invoice_no) },
      }),
    );
    return (await Promise.all(requests))[0];
  }
  return (
    <ConfirmButton
      label={translate('invoices.review')}
      message={translate('invoices.missing.review')}
      write={review}
      onDone={onDone}
    />
  );
}

function CompareButton(): ReactNode {
  const translate = useTranslate();
  const notify = useNotify();
  const access = useAccess();
  const chosen = useFilteredStore()?.id;
  const storeIds = useInvoicing()?.store_ids.filter((id) => id === (chosen ?? id)) ?? [];
  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      Promise.all(
        storeIds.map((store_id) =>
          dataProvider.act('/viettel-invoices/missing/compare', { body: { store_id } }),
        ),
      ),
    onSuccess(replies) {
      const smart_count = sumBy(replies, ({ data }) => data.count);
      notify(smart_count > 0 ? 'invoices.missing.count' : 'invoices.missing.none', {
        messageArgs: { smart_count },
      });
    },
    onError: useToast().failure,
    onSettled: refreshData,
  });
  if (storeIds.length === 0 || !mayIssue(access)) return null;
  return (
    <Button variant="contained" loading={isPending} onClick={() => mutate()}>
      {translate('invoices.missing.compare')}
    </Button>
  );
}

const missingInvoices = defineList({
  name: 'missing_invoices',
  api: { list: '/viettel-invoices/missing', export: '/viettel-invoices/missing/export' },
  fields: {
    date: day(),
    buyer_name: text({ label: 'resources.invoices.fields.buyer.name' }),
    buyer_tax_code: text({ label: 'fields.tax_code' }),
    order_code: text({ label: 'resources.invoices.fields.order_code' }),
    total: money({ label: 'totals.total' }),
    status: MISSING_STATUS,
  },
  columns: [
    { field: 'invoice_no', sortBy: false },
    'date',
    { field: 'buyer_name', sortBy: false },
    { field: 'buyer_tax_code', sortBy: false },
    {
      field: 'order_code',
      sortBy: false,
      render: ({ order_id, order_code }) =>
        order_id && order_code && <DocumentLink kind="order" id={order_id} code={order_code} />,
    },
    'total',
    { field: 'status', sortBy: false },
    STORE_COLUMN,
  ],
  filters: { status: MISSING_STATUS },
  canSelect: mayIssue,
  isRowSelectable: ({ status }) => status === 'open',
  BulkActions: ReviewButton,
  Summary: Explanation,
});

export function MissingInvoicesPage(): ReactNode {
  return <ListPage list={missingInvoices} back="/invoices" action={<CompareButton />} />;
}

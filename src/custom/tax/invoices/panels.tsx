import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import { Alert, Box, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { refreshData } from '../../../providers/queryClient';
import { useApiQuery } from '../../../providers/useApi';
import { FieldValue } from '../../../schema/list/FieldValue';
import { Loaded } from '../../../ui/states';
import { Panel } from '../../../editor/Panel';
import { CHANGE_INVOICE_STATUS, ORDER_INVOICE_STATUS } from './choices';
import { FileButtons } from './downloads';
import { DueAdjustments } from './DueAdjustments';
import { InvoiceNotice } from './InvoiceNotice';
import { useCanIssue, useInvoice, useInvoicing } from './invoicing';
import { CorrectButton } from './issuing/CorrectButton';
import { IssueButton } from './issuing/IssueButton';
import { MailButton } from './MailButton';
import { Inline, InvoiceLink, InvoiceNumber, SampleChip } from './marks';
import { TurnOn } from './TurnOn';

// What a document shows of its invoice, on its own page.

function InvoicePanel({ state, children }: { state?: ReactNode; children: ReactNode }): ReactNode {
  const title = useTranslate()('invoices.panel');
  return (
    <section aria-label={title}>
      <Panel>
        <Box sx={{ display: 'flex', justifyContent: 'space-between', alignItems: 'center', gap: 1 }}>
          <Typography variant="h3" component="h2">
            {title}
          </Typography>
          {state}
        </Box>
        {children}
      </Panel>
    </section>
  );
}

function InvoiceSummary({ id, isAwaited }: { id: number; isAwaited: boolean }): ReactNode {
  const query = useInvoice(id);
  // The invoice is read again while it is pending, but the document around it is not.
  const hasSettled = isAwaited && query.isSuccess && query.data.data.status !== 'pending';
  useEffect(() => {
    if (hasSettled) refreshData();
  }, [hasSettled]);
  return (
    <Loaded query={query}>
      {({ data: invoice }) => (
        <>
          <Inline>
            <InvoiceLink id={id}>
              <InvoiceNumber {...invoice} />
            </InvoiceLink>
            <SampleChip {...invoice} />
          </Inline>
          {invoice.invoice_no && (
            <Inline>
              <FileButtons of="invoice" id={id} size="small" />
              <MailButton invoice={invoice} size="small" />
            </Inline>
          )}
          <InvoiceNotice invoice={invoice} />
          <DueAdjustments invoice={invoice} />
        </>
      )}
    </Loaded>
  );
}

/** A rejected invoice no longer counts as the order's, but is not to go unnoticed. */
function Rejections({ orderId }: { orderId: number }): ReactNode {
  const translate = useTranslate();
  const { data } = useApiQuery('/viettel-invoices', { query: { order_id: orderId, problem: 'rejected' } });
  return data?.data.map(({ id, invoice_no }) => (
    <Alert key={id} severity="error" icon={false} role="status">
      {translate('invoices.notices.rejected.title')}:{' '}
      <InvoiceLink inText id={id}>
        {invoice_no}
      </InvoiceLink>
    </Alert>
  ));
}

export function OrderInvoice({ order }: { order: Schemas['Order'] }): ReactNode {
  const { id, store_id, status, invoice_status, invoice_id, invoice_no } = order;
  const translate = useTranslate();
  const { can, has, isSalesStaff } = useAccess();
  const invoicing = useInvoicing();
  const canIssue = useCanIssue(store_id);
  if (status !== 'approved' || !invoicing) return null;
  if (invoice_id === null && !has('e_invoices', store_id)) return null;

  if (invoice_id === null && !invoicing.store_ids.includes(store_id))
    return (
      can('store-update') && (
        <InvoicePanel>
          <TurnOn storeId={store_id} />
        </InvoicePanel>
      )
    );
  return (
    <InvoicePanel state={<FieldValue field={ORDER_INVOICE_STATUS} value={invoice_status} />}>
      {!isSalesStaff && can('order-list') && <Rejections orderId={id} />}
      {invoice_id !== null && !isSalesStaff && (
        <InvoiceSummary id={invoice_id} isAwaited={invoice_status === 'pending'} />
      )}
      {invoice_no && isSalesStaff && (
        <Inline>
          {invoice_no}
          <FileButtons of="order" id={id} size="small" />
        </Inline>
      )}
      {invoice_id === null && canIssue && (
        <IssueButton
          orderId={id}
          label={translate('invoices.issue.open')}
          startIcon={<ReceiptLongOutlined />}
        />
      )}
    </InvoicePanel>
  );
}

type Change = Pick<
  Schemas['ReturnRow'],
  'id' | 'store_id' | 'invoice_status' | 'invoice_id' | 'order_invoice_id'
>;

/** For a return or a price adjustment of an invoiced order. */
export function ChangeInvoice({ change }: { change: Change }): ReactNode {
  const { id, store_id, invoice_status, invoice_id, order_invoice_id } = change;
  const translate = useTranslate();
  const { can } = useAccess();
  const canIssue = useCanIssue(store_id);
  if (invoice_status === 'none') return null;
  return (
    <InvoicePanel state={<FieldValue field={CHANGE_INVOICE_STATUS} value={invoice_status} />}>
      {invoice_id !== null && can('order-list') && (
        <InvoiceSummary id={invoice_id} isAwaited={invoice_status === 'pending'} />
      )}
      {invoice_status === 'due' && order_invoice_id !== null && (
        <>
          <Typography variant="body2" color="textSecondary">
            {translate('invoices.change_due')}{' '}
            <InvoiceLink inText id={order_invoice_id}>
              {can('order-list') && translate('invoices.see')}
            </InvoiceLink>
          </Typography>
          {canIssue && <CorrectButton invoiceId={order_invoice_id} kind="money_adjustment" documentId={id} />}
        </>
      )}
    </InvoicePanel>
  );
}

import { Box, Card, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router-dom';
import { FieldValue } from '../../../../schema/list/FieldValue';
import { PageHeader } from '../../../../ui/PageHeader';
import { Loaded } from '../../../../ui/states';
import { usePageStore } from '../../../../ui/shownStore';
import { Panel } from '../../../../editor/Panel';
import { BuyerFacts } from '../BuyerFacts';
import { INVOICE_STATUS } from '../choices';
import { FileButtons } from '../downloads';
import { DueAdjustments } from '../DueAdjustments';
import { InvoiceLines } from '../InvoiceLines';
import { InvoiceNotice } from '../InvoiceNotice';
import { useInvoice, type Invoice } from '../invoicing';
import { MailButton } from '../MailButton';
import { Inline, SampleChip } from '../marks';
import { Chain } from './Chain';
import { Corrections } from './Corrections';
import { InvoiceFacts } from './InvoiceFacts';

const COLUMNS = { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 340px' };

function InvoiceBody({ invoice }: { invoice: Invoice }): ReactNode {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: COLUMNS, gap: 2, alignItems: 'start' }}>
      <Stack spacing={2}>
        <InvoiceNotice invoice={invoice} />
        <DueAdjustments invoice={invoice} />
        <Panel>
          <BuyerFacts buyer={invoice.buyer} />
        </Panel>
        {invoice.lines.length > 0 && (
          <Card>
            <InvoiceLines {...invoice} />
          </Card>
        )}
        <InvoiceFacts invoice={invoice} />
      </Stack>
      <Stack spacing={2}>
        <Chain invoice={invoice} />
        <Corrections invoice={invoice} />
      </Stack>
    </Box>
  );
}

export function InvoicePage(): ReactNode {
  const translate = useTranslate();
  const query = useInvoice(useParams().id ?? '');
  const invoice = query.data?.data;
  usePageStore(invoice?.store_id, '/invoices');
  return (
    <>
      <PageHeader
        title={invoice?.invoice_no ?? translate('invoices.panel')}
        back="/invoices"
        badge={
          invoice && (
            <Inline>
              <FieldValue field={INVOICE_STATUS} value={invoice.status} />
              <SampleChip {...invoice} />
            </Inline>
          )
        }
      >
        {invoice?.invoice_no && (
          <>
            <FileButtons of="invoice" id={invoice.id} />
            <MailButton invoice={invoice} />
          </>
        )}
      </PageHeader>
      <Loaded query={query}>{({ data }) => <InvoiceBody key={data.id} invoice={data} />}</Loaded>
    </>
  );
}

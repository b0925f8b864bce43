import { Alert, Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router-dom';
import { formatDay } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { FieldValue } from '../../../schema/list/FieldValue';
import { PageHeader } from '../../../ui/PageHeader';
import { FieldGrid, Section, WideField } from '../../../ui/Section';
import { Loaded } from '../../../ui/states';
import { StatusChip } from '../../../ui/StatusChip';
import { stockText } from '../../../ui/StockQuantity';
import { useFieldLabel } from '../../../ui/useFieldLabel';
import { usePageStore } from '../../../ui/shownStore';
import { Fact } from '../../../editor/Fact';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { TICKET_STATUS } from './statuses';
import { StepDialog, type Step } from './StepDialog';
import { TicketHistory } from './TicketHistory';

type Ticket = Schemas['WarrantyTicket'];

const STEPS: Step[] = ['refused', 'in_repair', 'returned'];

function TicketFacts({ ticket }: { ticket: Ticket }): ReactNode {
  const { order_id, order_code, covered_until, exchange_id, exchange_code, serial_number } = ticket;
  const translate = useTranslate();
  const labelOf = useFieldLabel('warranty');
  return (
    <FieldGrid>
      <Fact label={labelOf('inventory_name')}>{ticket.inventory_name}</Fact>
      <Fact label={labelOf('quantity')}>{stockText(ticket.quantity, ticket)}</Fact>
      <Fact label={labelOf('agency_name')}>{`${ticket.agency_name}\n${ticket.agency_phone}`}</Fact>
      <Fact label={labelOf('order_code')}>
        <DocumentLink kind="order" id={order_id} code={order_code} inText />
        {` · ${formatDay(ticket.order_date)}`}
      </Fact>
      <Fact label={labelOf('date')}>{formatDay(ticket.date)}</Fact>
      <Fact label={labelOf('covered_until')}>
        {covered_until && `${formatDay(covered_until)} `}
        {!ticket.is_covered && (
          <StatusChip label={translate('resources.warranty.not_covered')} tone="warning" />
        )}
      </Fact>
      {serial_number && <Fact label={labelOf('serial_number')}>{serial_number}</Fact>}
      {exchange_id !== null && exchange_code && (
        <Fact label={labelOf('exchange_code')}>
          <DocumentLink kind="stock_out" id={exchange_id} code={exchange_code} />{' '}
          {ticket.exchange_status === 'cancelled' && (
            <StatusChip label={translate('resources.warranty.exchange_cancelled')} tone="error" />
          )}
        </Fact>
      )}
      <WideField>
        <Fact label={labelOf('problem')}>{ticket.problem}</Fact>
      </WideField>
    </FieldGrid>
  );
}

function TicketView({ ticket }: { ticket: Ticket }): ReactNode {
  const { code, status, steps, exchange_bar } = ticket;
  const translate = useTranslate();
  const { can } = useAccess();
  const [step, setStep] = useState<Step | null>(null);
  const canAdvance = can('inventory-update') && (status === 'received' || status === 'in_repair');
  const nameOf = (next: Step): string =>
    translate(`resources.warranty.steps.${next === status ? 'update' : next}`);

  return (
    <>
      <PageHeader
        title={code}
        back="/warehouse/warranty"
        badge={<FieldValue field={TICKET_STATUS} value={status} />}
      >
        {canAdvance &&
          STEPS.map((next) => (
            <Button
              key={next}
              variant={next === 'returned' ? 'contained' : 'outlined'}
              color={next === 'refused' ? 'error' : 'primary'}
              onClick={() => setStep(next)}
            >
              {nameOf(next)}
            </Button>
          ))}
      </PageHeader>
      {exchange_bar && (
        <Alert severity="warning" role="note" sx={{ mb: 2 }}>
          {translate(`resources.warranty.exchange_bars.${exchange_bar}`)}
        </Alert>
      )}
      <Box sx={{ display: 'grid', gridTemplateColumns: { md: '3fr 2fr' }, gap: 2, alignItems: 'start' }}>
        <Section title={translate('form.details')}>
          <TicketFacts ticket={ticket} />
        </Section>
        <Section title={translate('resources.warranty.history')}>
          <TicketHistory steps={steps} />
        </Section>
      </Box>
      {step && (
        <StepDialog ticket={ticket} status={step} title={nameOf(step)} onClose={() => setStep(null)} />
      )}
    </>
  );
}

export function TicketPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery('/warranty/{id}', { path: { id } });
  usePageStore(query.data?.data.store_id, '/warehouse/warranty');
  return <Loaded query={query}>{({ data }) => <TicketView ticket={data} />}</Loaded>;
}

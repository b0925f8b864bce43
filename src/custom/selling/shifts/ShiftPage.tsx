import { Alert, Box, Button, Divider, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router-dom';
import { formatInstant } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { HistoryButton } from '../../../schema/history/HistoryButton';
import { FieldValue } from '../../../schema/list/FieldValue';
import { DialogButton } from '../../../ui/DialogButton';
import { PageHeader } from '../../../ui/PageHeader';
import { FieldGrid, Section } from '../../../ui/Section';
import { usePageStore } from '../../../ui/shownStore';
import { SignedMoney } from '../../../ui/SignedMoney';
import { Loaded } from '../../../ui/states';
import { StatusChip } from '../../../ui/StatusChip';
import { Fact } from '../../../editor/Fact';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { CorrectShiftDialog } from './CorrectShiftDialog';
import { type Shift, SHIFT_STATUS, SHIFTS_PATH } from './shift';
import { DrawerFigures, PrintShiftButton, TradeFigures } from './summary';
import { STEP_LABELS, STEPS, useShiftSteps } from './useShiftSteps';

function Cancelled(): ReactNode {
  return <StatusChip label={useTranslate()('fields.cancelled')} tone="error" />;
}

function ShiftFacts({ shift }: { shift: Shift }): ReactNode {
  const translate = useTranslate();
  const { closed_at, closed_by_name, cashier, voucher_id, voucher_code } = shift;
  const kind = Number(shift.difference) > 0 ? 'receipt_voucher' : 'payment_voucher';
  const facts: Record<string, ReactNode> = {
    cashier,
    till: shift.fund_name,
    opened_at: formatInstant(shift.opened_at),
    opening_cash: !closed_at && formatMoney(shift.opening_cash),
    closed_at: closed_at && formatInstant(closed_at),
    closed_by_name: closed_by_name !== cashier && closed_by_name,
    difference: voucher_id && voucher_code && (
      <>
        <DocumentLink kind={kind} id={voucher_id} code={voucher_code} />{' '}
        {shift.voucher_status === 'cancelled' && <Cancelled />}
      </>
    ),
    note: shift.note,
  };
  return (
    <FieldGrid>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fact key={name} label={translate(`fields.${name}`)}>
            {value}
          </Fact>
        ))}
    </FieldGrid>
  );
}

function Events({ shift }: { shift: Shift }): ReactNode {
  const translate = useTranslate();
  return (
    <Stack spacing={1} divider={<Divider />}>
      {shift.events.map(({ time, document_id, kind, code, is_reversal, reason, amount }, index) => (
        <Box key={index} sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
          <Box sx={{ overflowWrap: 'anywhere' }}>
            {translate(`fields.${kind ?? (amount > 0 ? 'cash_in' : 'cash_out')}`)}{' '}
            {kind && document_id && code && <DocumentLink kind={kind} id={document_id} code={code} inText />}{' '}
            {is_reversal === 1 && <Cancelled />}
            <Typography variant="body2" color="textSecondary">
              {[formatInstant(time), reason].filter(Boolean).join(' · ')}
            </Typography>
          </Box>
          <SignedMoney amount={amount} />
        </Box>
      ))}
    </Stack>
  );
}

function ShiftView({ shift }: { shift: Shift }): ReactNode {
  const { id, code, status, summary } = shift;
  const translate = useTranslate();
  const { user, can } = useAccess();
  const { begin, dialog } = useShiftSteps();
  const mayAct = can('abilities-update') || (shift.account_id === user.id && can('takings-create'));
  return (
    <Box sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={code} back={SHIFTS_PATH} badge={<FieldValue field={SHIFT_STATUS} value={status} />}>
        {can('abilities-list') && <HistoryButton entity="shift" id={id} />}
        {!summary &&
          mayAct &&
          STEPS.map((step) => (
            <Button
              key={step}
              variant={step === 'close' ? 'contained' : 'outlined'}
              aria-haspopup="dialog"
              onClick={() => begin(step, shift)}
            >
              {translate(STEP_LABELS[step])}
            </Button>
          ))}
        {summary && can('abilities-update') && (
          <DialogButton label={translate('shift.correct')}>
            {(onClose) => <CorrectShiftDialog shift={shift} onClose={onClose} />}
          </DialogButton>
        )}
        {summary && <PrintShiftButton shift={shift} />}
      </PageHeader>
      <Stack spacing={2}>
        {(!summary || summary.late_count > 0) && (
          <Alert severity="info" role="note">
            {summary
              ? translate('shift.late', { smart_count: summary.late_count })
              : translate('shift.blind')}
          </Alert>
        )}
        {summary && (
          <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2 }}>
            <Section title={translate('fields.cash')}>
              <DrawerFigures shift={shift} />
            </Section>
            <Section title={translate('shift.trade')}>
              <TradeFigures shift={shift} />
            </Section>
          </Box>
        )}
        {shift.events.length > 0 && (
          <Section title={translate('shift.events')}>
            <Events shift={shift} />
          </Section>
        )}
        <Section title={translate('form.details')}>
          <ShiftFacts shift={shift} />
        </Section>
      </Stack>
      {dialog}
    </Box>
  );
}

export function ShiftPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery('/shifts/{id}', { path: { id } });
  usePageStore(query.data?.data.store_id, SHIFTS_PATH);
  return <Loaded query={query}>{({ data }) => <ShiftView shift={data} />}</Loaded>;
}

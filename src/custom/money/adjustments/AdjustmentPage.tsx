import { Box, Link, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink, useParams } from 'react-router-dom';
import { formatDay, formatInstant } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { choice } from '../../../schema/fields';
import { HistoryButton } from '../../../schema/history/HistoryButton';
import { FieldValue } from '../../../schema/list/FieldValue';
import { DOCUMENT_STATUS_CHOICES } from '../../../ui/choices';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { Loaded } from '../../../ui/states';
import { useFieldLabel } from '../../../ui/useFieldLabel';
import { usePageStore } from '../../../ui/shownStore';
import { CancelButton } from '../../../editor/frame/CancelButton';
import { PostedFacts } from '../../../editor/PostedFacts';
import { Slot } from '../../Slot';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { DueDatePanel } from '../dues/DueDate';
import { statementPath } from '../parties/statementPath';

function AdjustmentFacts({ adjustment }: { adjustment: Schemas['DebtAdjustment'] }): ReactNode {
  const translate = useTranslate();
  const labelOf = useFieldLabel('debt_adjustments');
  const { agency, supplier, date, total, total_vat, order_id, order_code } = adjustment;
  const field = agency ? 'agency_id' : 'supplier_id';
  const party = agency ?? supplier;
  const partyLink = (
    <Link component={RouterLink} to={statementPath({ [field]: party?.id }, date)}>
      {party?.name}
    </Link>
  );
  const orderLink = order_id && order_code && <DocumentLink kind="order" id={order_id} code={order_code} />;
  return (
    <PostedFacts
      document={adjustment}
      amount={`${translate(total < 0 ? 'adjustments.lower' : 'adjustments.raise')} ${formatMoney(Math.abs(total))}`}
      status={<FieldValue field={choice(DOCUMENT_STATUS_CHOICES)} value={adjustment.status} />}
      facts={[
        [labelOf('date'), date && formatDay(date)],
        [labelOf(field), partyLink],
        [labelOf('kind'), translate(`adjustments.kinds.${adjustment.kind}`)],
        [labelOf('value'), total_vat !== 0 && formatMoney(Math.abs(adjustment.value))],
        [labelOf('total_vat'), total_vat !== 0 && `${formatMoney(Math.abs(total_vat))} (${adjustment.vat}%)`],
        [labelOf('order_id'), orderLink],
        [labelOf('note'), adjustment.note],
        [
          translate('fields.created_by_name'),
          `${adjustment.created_by_name} · ${formatInstant(adjustment.created_at)}`,
        ],
      ]}
    />
  );
}

export function AdjustmentPage(): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const query = useApiQuery('/debt-adjustments/{id}', { path: { id: useParams().id ?? '' } });
  const adjustment = query.data?.data;
  usePageStore(adjustment?.store_id, '/debt/adjustments');
  return (
    <Box sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader
        title={`${translate('resources.debt_adjustments.name')} ${adjustment?.code ?? ''}`.trim()}
        back="/debt/adjustments"
      >
        {adjustment && <HistoryButton entity="debt_adjustment" id={adjustment.id} />}
        {adjustment?.status === 'approved' && can('debt-delete') && (
          <CancelButton
            document={adjustment}
            actionsPath="/debt-adjustments"
            effect={translate('adjustments.cancel_effect')}
          />
        )}
      </PageHeader>
      <Stack spacing={2}>
        <Section>
          <Loaded query={query}>{({ data }) => <AdjustmentFacts adjustment={data} />}</Loaded>
        </Section>
        {adjustment && <DueDatePanel document={adjustment} />}
        {adjustment && <Slot name="changePanel" change={adjustment} />}
      </Stack>
    </Box>
  );
}

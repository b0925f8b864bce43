import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router-dom';
import { formatDay, formatInstant } from '../../../../domain/dates';
import { formatQuantity } from '../../../../domain/quantity';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { choice } from '../../../schema/fields';
import { HistoryButton } from '../../../schema/history/HistoryButton';
import { FieldValue } from '../../../schema/list/FieldValue';
import { DOCUMENT_STATUS_CHOICES } from '../../../ui/choices';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { SignedMoney } from '../../../ui/SignedMoney';
import { Loaded } from '../../../ui/states';
import { useFieldLabel } from '../../../ui/useFieldLabel';
import { usePageStore } from '../../../ui/shownStore';
import { CancelButton } from '../../../editor/frame/CancelButton';
import { PostedFacts } from '../../../editor/PostedFacts';
import { OpeningLines } from './OpeningLines';

function OpeningFacts({ opening }: { opening: Schemas['OpeningStock'] }): ReactNode {
  const labelOf = useFieldLabel('opening_stock');
  const { date, difference_value } = opening;
  return (
    <PostedFacts
      document={opening}
      amount={difference_value !== undefined && <SignedMoney amount={difference_value} />}
      status={<FieldValue field={choice(DOCUMENT_STATUS_CHOICES)} value={opening.status} />}
      facts={[
        [labelOf('date'), date && formatDay(date)],
        [labelOf('line_count'), formatQuantity(opening.line_count)],
        [labelOf('note'), opening.note],
        [labelOf('created_by_name'), `${opening.created_by_name} · ${formatInstant(opening.created_at)}`],
      ]}
    />
  );
}

export function OpeningPage(): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const query = useApiQuery('/opening-stock/{id}', { path: { id: useParams().id ?? '' } });
  const opening = query.data?.data;
  usePageStore(opening?.store_id, DOCUMENT_SCREENS.opening_stock.listPath);
  const title = `${translate('resources.opening_stock.name')} ${opening?.code ?? ''}`.trim();
  return (
    <>
      <PageHeader title={title} back={DOCUMENT_SCREENS.opening_stock.listPath}>
        {opening && <HistoryButton entity="opening_stock" id={opening.id} />}
        {opening?.status === 'approved' && can('inventory-delete') && (
          <CancelButton
            document={opening}
            actionsPath="/opening-stock"
            effect={translate('resources.opening_stock.cancel_effect')}
          />
        )}
      </PageHeader>
      <Loaded query={query}>
        {({ data }) => (
          <Stack spacing={2}>
            <Section>
              <OpeningFacts opening={data} />
            </Section>
            <OpeningLines lines={data.details} />
          </Stack>
        )}
      </Loaded>
    </>
  );
}

import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router-dom';
import { mayCancelMove } from '../../../../domain/containers';
import { formatDay, formatInstant } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { type Access, useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { choice } from '../../../schema/fields';
import { HistoryButton } from '../../../schema/history/HistoryButton';
import { FieldValue } from '../../../schema/list/FieldValue';
import { DOCUMENT_STATUS_CHOICES } from '../../../ui/choices';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { usePageStore } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { CancelButton } from '../../../editor/frame/CancelButton';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { PostedFacts } from '../../../editor/PostedFacts';
import { PrintButton } from '../../../editor/printing/PrintButton';

type Move = Schemas['ContainerMove'];

const { listPath, papers } = DOCUMENT_SCREENS.container_move;

function mayCancel({ can }: Access, { status, type, agency, supplier, voucher_id }: Move): boolean {
  const move = { type, hasParty: (agency ?? supplier) !== null, hasVoucher: voucher_id !== null };
  return status === 'approved' && mayCancelMove(can, move);
}

function MoveFacts({ move }: { move: Move }): ReactNode {
  const translate = useTranslate();
  const labelOf = (name: string): string => translate(`fields.${name}`);
  const { type, date, quantity, deposit, charge, voucher_id, voucher_code } = move;
  const holder = move.agency ? 'agency_id' : move.supplier ? 'supplier_id' : 'own';
  const counted =
    type === 'handover' || type === 'adjustment' || quantity * (type === 'opening' ? 1 : -1) < 0
      ? translate(
          `containers.${quantity < 0 ? 'lowering' : 'raising'}.${type === 'opening' ? 'own' : holder}`,
        )
      : labelOf('quantity');
  const voucherKind = deposit > 0 === (holder === 'agency_id') ? 'receipt_voucher' : 'payment_voucher';
  return (
    <PostedFacts
      document={move}
      amount={null}
      status={<FieldValue field={choice(DOCUMENT_STATUS_CHOICES)} value={move.status} />}
      facts={[
        [labelOf('date'), date && formatDay(date)],
        [labelOf('type'), translate(`fields.container_${type}`)],
        [labelOf('agency_id'), move.agency?.name],
        [labelOf('supplier_id'), move.supplier?.name],
        [labelOf('to_store_id'), move.to_store_name],
        [labelOf('container'), move.container_name],
        [counted, quantity !== 0 && formatQuantity(Math.abs(quantity))],
        [
          translate(deposit < 0 ? 'containers.deposit_refunded' : 'containers.deposit_left'),
          deposit !== 0 && formatMoney(Math.abs(deposit)),
        ],
        [
          labelOf(voucherKind),
          voucher_id && voucher_code && (
            <DocumentLink kind={voucherKind} id={voucher_id} code={voucher_code} />
          ),
        ],
        [
          labelOf('charge'),
          type === 'loss' && (charge > 0 ? formatMoney(charge) : translate('containers.written_off')),
        ],
        [labelOf('note'), move.note],
        [labelOf('created_by_name'), `${move.created_by_name} · ${formatInstant(move.created_at)}`],
      ]}
    />
  );
}

export function MovePage(): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const query = useApiQuery('/container-moves/{id}', { path: { id: useParams().id ?? '' } });
  const move = query.data?.data;
  const isOwn = access.user.stores.some(({ id }) => id === move?.store_id);
  usePageStore(isOwn ? move?.store_id : (move?.to_store_id ?? undefined), listPath);
  return (
    <Box sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={`${translate('fields.container_move')} ${move?.code ?? ''}`.trim()} back={listPath}>
        {move && <PrintButton papers={papers} subject={() => ({ id: move.id, store_id: move.store_id })} />}
        {move && isOwn && <HistoryButton entity="container_move" id={move.id} />}
        {move && isOwn && mayCancel(access, move) && (
          <CancelButton
            document={move}
            actionsPath="/container-moves"
            effect={translate('containers.cancel_effect')}
          />
        )}
      </PageHeader>
      <Section>
        <Loaded query={query}>{({ data }) => <MoveFacts move={data} />}</Loaded>
      </Section>
    </Box>
  );
}

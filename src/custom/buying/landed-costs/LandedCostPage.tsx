import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router-dom';
import { sumBy } from '../../../../domain/arithmetic';
import { formatDay, formatInstant } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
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
import { usePageStore } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { CancelButton } from '../../../editor/frame/CancelButton';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { FigureTable, type Figure } from '../../../editor/links/FigureTable';
import { PostedFacts } from '../../../editor/PostedFacts';
import { useRefundTerms } from '../../../editor/pricing/refund';
import { PrintButton } from '../../../editor/printing/PrintButton';
import { BillPanel } from '../../money/bills/Bill';
import { DueDatePanel } from '../../money/dues/DueDate';
import { SettleButton } from '../../money/vouchers/SettleButton';
import { SHARE_BY_LABELS } from './shareBy';

interface Props {
  charge: Schemas['LandedCost'];
}

const { listPath, papers } = DOCUMENT_SCREENS.landed_cost;

function Facts({ charge }: Props): ReactNode {
  const translate = useTranslate();
  const { date, total_vat, remaining } = charge;
  const facts: [string, ReactNode][] = [
    ['date', date && formatDay(date)],
    [
      'stock_in',
      <DocumentLink key="link" kind="stock_in" id={charge.receipt_id} code={charge.receipt_code} />,
    ],
    ['supplier_id', charge.supplier.name],
    ['taxable', total_vat > 0 && formatMoney(charge.value)],
    ['total_vat', total_vat > 0 && `${formatMoney(total_vat)} (${charge.vat}%)`],
    ['remaining', remaining > 0 && formatMoney(remaining)],
    ['share_by', translate(SHARE_BY_LABELS[charge.share_by])],
    ['note', charge.note],
    ['created_by_name', `${charge.created_by_name} · ${formatInstant(charge.created_at)}`],
  ];
  return (
    <PostedFacts
      document={charge}
      amount={formatMoney(charge.total)}
      status={<FieldValue field={choice(DOCUMENT_STATUS_CHOICES)} value={charge.status} />}
      facts={facts.map(([field, value]) => [translate(`fields.${field}`), value])}
    />
  );
}

/** Each product's share and, for those who see costs, where the whole went. */
function Shares({ charge: { items } }: Props): ReactNode {
  const translate = useTranslate();
  const parts = useAccess().can('cost-list') ? (['to_stock', 'to_cost_of_sales'] as const) : [];
  const rows: Figure[] = [
    ...items.map(({ inventory_name, product_code, quantity, unit, share }) => ({
      label: `${inventory_name} (${product_code})`,
      detail: `${formatQuantity(quantity)} ${unit}`,
      amount: share,
    })),
    ...parts.map((part): Figure => ({
      label: translate(`fields.${part}`),
      amount: sumBy(items, (item) => item[part] ?? 0),
      level: 'subtotal',
    })),
  ];
  return <FigureTable title={translate('resources.landed_costs.share')} rows={rows} />;
}

function Invoice({ charge }: Props): ReactNode {
  const receipt = useApiQuery('/receipt/{id}', { path: { id: charge.receipt_id } }).data?.data;
  const mayShare = Boolean(receipt?.invoice_no) && receipt?.supplier_id === charge.supplier_id;
  return <BillPanel kind="landed_cost" document={charge} mayShare={mayShare} />;
}

function Actions({ charge }: Props): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const { id, store_id, supplier } = charge;
  const refund = useRefundTerms('landed_cost', charge, supplier);
  return (
    <>
      <HistoryButton entity="landed_cost" id={id} />
      {charge.status === 'approved' && can('inventory-delete') && (
        <CancelButton
          {...refund}
          document={charge}
          actionsPath="/landed-costs"
          effect={translate('resources.landed_costs.cancel_effect')}
        />
      )}
      <SettleButton
        type="payment_voucher"
        preset={{
          store_id,
          supplier_id: supplier.id,
          name: supplier.name,
          address: supplier.address,
          receipt_id: id,
          value: charge.remaining,
        }}
      />
      <PrintButton papers={papers} subject={() => ({ id, store_id })} />
    </>
  );
}

export function LandedCostPage(): ReactNode {
  const translate = useTranslate();
  const query = useApiQuery('/landed-costs/{id}', { path: { id: useParams().id ?? '' } });
  const charge = query.data?.data;
  usePageStore(charge?.store_id, listPath);
  return (
    <Box sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={`${translate('fields.landed_cost')} ${charge?.code ?? ''}`.trim()} back={listPath}>
        {charge && <Actions charge={charge} />}
      </PageHeader>
      <Stack spacing={2}>
        <Section>
          <Loaded query={query}>{({ data }) => <Facts charge={data} />}</Loaded>
        </Section>
        {charge && <Shares charge={charge} />}
        {charge && <Invoice charge={charge} />}
        {charge && <DueDatePanel document={charge} />}
      </Stack>
    </Box>
  );
}

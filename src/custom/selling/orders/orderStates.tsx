import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { useFeature } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { FieldValue } from '../../../schema/list/FieldValue';
import { StatusChip } from '../../../ui/StatusChip';
import { DOCUMENT_FIELDS } from '../../../editor/lists/listParts';
import { DELIVERY_STATUS } from '../trips/trip';

type OrderRow = Schemas['OrderRow'];

function State({ name, tone }: { name: string; tone: 'success' | 'info' | 'error' }): ReactNode {
  const translate = useTranslate();
  return <StatusChip label={translate(`resources.orders.states.${name}`)} tone={tone} />;
}

const STACKED = { display: 'inline-grid', justifyItems: 'start', gap: 2 };

function PartPaid({ remaining }: Pick<OrderRow, 'remaining'>): ReactNode {
  const translate = useTranslate();
  return (
    <span style={STACKED}>
      <State name="part_paid" tone="info" />
      <Typography variant="caption" color="textSecondary" noWrap>
        {translate('fields.remaining')} {formatMoney(remaining)}
      </Typography>
    </span>
  );
}

export function isPartPaid({ status, payment_status, paid }: OrderRow): boolean {
  return status === 'approved' && payment_status !== 1 && paid > 0;
}

/** Only an approved order is owed for. */
export function paymentState(order: OrderRow): ReactNode {
  if (order.status !== 'approved') return null;
  if (order.payment_status === 1) return <State name="paid" tone="success" />;
  return isPartPaid(order) ? <PartPaid remaining={order.remaining} /> : <State name="unpaid" tone="error" />;
}

function OrderStatus({ order }: { order: OrderRow }): ReactNode {
  return (
    <span style={STACKED}>
      <FieldValue field={DOCUMENT_FIELDS.status} value={order.status} />
      {useFeature('trips', order.store_id) && order.delivery_status && (
        <FieldValue field={DELIVERY_STATUS} value={order.delivery_status} />
      )}
    </span>
  );
}

/** Its delivery goes under its status, since the list has no room for another column. */
export const orderStatus = (order: OrderRow): ReactNode => <OrderStatus order={order} />;

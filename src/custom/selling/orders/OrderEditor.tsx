import { Alert, Stack } from '@mui/material';
import { type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { isDay } from '../../../../domain/dates';
import { toMilli } from '../../../../domain/quantity';
import { discountAt } from '../../../../domain/totals';
import { useAccess } from '../../../providers/access';
import { lazyExtra } from '../../../ui/lazyExtra';
import { DocumentFrame } from '../../../editor/frame/DocumentFrame';
import type { OpenDocument } from '../../../editor/frame/DocumentPage';
import { LineEditor } from '../../../editor/frame/LineEditor';
import { Figure } from '../../../editor/Panel';
import { PartyPanel } from '../../../editor/PartyPanel';
import { sumOfLines, totalsOf } from '../../../editor/pricing/pricedLine';
import { useRefundTerms } from '../../../editor/pricing/refund';
import { TotalFigures, TotalHeadline } from '../../../editor/pricing/TotalFigures';
import { useDocumentEditor } from '../../../editor/frame/useDocumentEditor';
import { DueDatePanel } from '../../money/dues/DueDate';
import { Slot } from '../../Slot';
import { OrderEmpties } from '../../warehouse/containers/OrderEmpties';
import { CreditLimit, WalkInButton } from './agent';
import { OrderActions } from './OrderActions';
import { OrderApproval } from './OrderApproval';
import { OrderDiscount } from './OrderDiscount';
import { ORDER_LAYOUTS } from './orderLayout';
import { orderTypeFor, type Order, type OrderValues } from './orderType';
import { OverdueNote } from './overdue';
import { DueQr } from './PaymentQr';
import { offeredProducts } from './prices/offeredPrices';
import { PriceCheck } from './prices/PriceCheck';
import { Rewards } from './prices/Rewards';
import { useRulePrices } from './prices/useRulePrices';
import { RelatedDocuments } from './RelatedDocuments';
import { useCurrentVat } from './useCurrentVat';

const UsualBasketButton = lazyExtra(() => import('./UsualBasketButton'), 'UsualBasketButton');

interface OrderEditorProps {
  open: OpenDocument<Order>;
  start: Partial<OrderValues>;
  draft: string;
  /** A notice above the lines. */
  children?: ReactNode;
}

export function OrderEditor({ open, start, draft, children }: OrderEditorProps): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const { user, isSalesStaff } = access;
  const type = orderTypeFor(access);
  const state = useDocumentEditor(type, open, start, draft);
  const { document: order, editor, readOnly } = state;
  const [store_id, agencyId, date, amount, percent] = useWatch({
    control: editor.form.control,
    name: ['store_id', 'agency_id', 'date', 'discount_amount', 'discount_percent'],
  });
  const prices = useRulePrices(state, !readOnly);
  const lines = { ...state.lines, all: prices.lines };
  const typed = percent == null ? amount : discountAt(toMilli(percent), sumOfLines(lines.all));
  const discount = typed || prices.discount;

  const source = offeredProducts({
    store_id,
    agency_id: agencyId ?? undefined,
    order_id: order?.id,
    date: date && isDay(date) ? date : undefined,
  });
  const hasFollowedVat = useCurrentVat(state, source);

  const store = user.stores.find(({ id }) => id === store_id) ?? user.store;
  const hasVat = readOnly && order ? order.details.some(({ vat }) => vat !== 0) : store.is_company === 1;
  const prices_include_vat = (order ?? store).prices_include_vat === 1;
  const totals = totalsOf(hasVat ? lines.all : lines.all.map((line) => ({ ...line, vat: 0 })), {
    discount_amount: discount,
    prices_include_vat,
  });
  const cancelTerms = useRefundTerms('order', order, order?.agency);
  const discountLabel = translate('resources.orders.fields.discount_amount');

  return (
    <DocumentFrame
      state={state}
      cancelTerms={cancelTerms}
      party={
        <PartyPanel field="agency_id" fixed={readOnly ? order?.agency : null}>
          {agencyId === null ? (
            <WalkInButton storeId={store_id} />
          ) : (
            <CreditLimit agencyId={agencyId} total={totals.total} />
          )}
          {agencyId !== null && <OverdueNote agencyId={agencyId} />}
        </PartyPanel>
      }
      totals={
        <TotalFigures
          totals={totals}
          vat={hasVat ? (prices_include_vat ? 'included' : 'added') : 'none'}
          remaining={order?.status === 'approved' ? order.remaining : undefined}
        >
          {readOnly || isSalesStaff ? (
            discount > 0 && <Figure label={discountLabel} amount={discount} />
          ) : (
            <>
              <OrderDiscount subTotal={totals.sub_total} />
              {prices.discount > 0 && (
                <Figure label={translate('fields.promotion')} amount={prices.discount} />
              )}
            </>
          )}
        </TotalFigures>
      }
      headline={<TotalHeadline totals={totals} />}
      more={
        order && (
          <>
            <DueDatePanel document={order} />
            {order.delivery_status && <Slot name="orderDelivery" order={order} />}
            <Slot name="orderPanel" order={order} />
            <DueQr order={order} />
            <RelatedDocuments order={order} />
          </>
        )
      }
      actions={
        order && order.status !== 'draft' && <OrderActions order={order} editorPath={type.editorPath} />
      }
      approval={(document) => (
        <PriceCheck order={document} show={state.show}>
          <OrderApproval {...state} document={document} />
        </PriceCheck>
      )}
    >
      <Stack spacing={1.5}>
        {children}
        {hasFollowedVat && order?.total_before_vat_change == null && (
          <Alert severity="warning" role="status">
            {translate('documents.vat_updated')}
          </Alert>
        )}
        {isSalesStaff && agencyId !== null && lines.all.length === 0 && (
          <UsualBasketButton key={agencyId} agencyId={agencyId} onFill={lines.add} />
        )}
        <LineEditor
          {...{ lines, source, readOnly }}
          layout={ORDER_LAYOUTS[hasVat && (readOnly || !isSalesStaff) ? 'withVat' : 'withoutVat']}
        />
        <Rewards {...{ prices, readOnly }} />
        {access.has('containers') && <OrderEmpties posted={readOnly ? order : undefined} />}
      </Stack>
    </DocumentFrame>
  );
}

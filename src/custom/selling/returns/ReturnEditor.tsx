import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { sumBy } from '../../../../domain/arithmetic';
import { useAccess } from '../../../providers/access';
import { DocumentFrame } from '../../../editor/frame/DocumentFrame';
import type { OpenDocument } from '../../../editor/frame/DocumentPage';
import { LineEditor } from '../../../editor/frame/LineEditor';
import { Figure } from '../../../editor/Panel';
import { CreditApproval } from '../../../editor/pricing/CreditApproval';
import { totalsOf } from '../../../editor/pricing/pricedLine';
import { useRefundTerms } from '../../../editor/pricing/refund';
import { TotalFigures, TotalHeadline } from '../../../editor/pricing/TotalFigures';
import { useDocumentEditor } from '../../../editor/frame/useDocumentEditor';
import { Slot } from '../../Slot';
import { useParty } from '../../../editor/useParty';
import type { Goods } from '../../warehouse/stock/goods';
import { useWayBackToCounter } from './counterTrip';
import { returnedGoods } from './looseLine';
import { LOOSE_LAYOUTS, ORDER_LAYOUT, SAVED_LAYOUT } from './returnLayouts';
import {
  linesOfOrder,
  savedReturnLines,
  shareOf,
  type Return,
  type ReturnLine,
  type SoldOrder,
} from './returnLine';
import { ReturnParty } from './ReturnParty';
import { returnType } from './returnType';
import { leavesGiftsOpen, UnearnedNotice, UnearnedQuestion } from './UnearnedGifts';

function sharesOf(lines: ReturnLine[]): Pick<Return, 'sub_total' | 'total_vat' | 'total'> {
  const shares = lines.map(shareOf);
  const [sub_total, total_vat] = [sumBy(shares, ({ net }) => net), sumBy(shares, ({ tax }) => tax)];
  return { sub_total, total_vat, total: sub_total + total_vat };
}

interface ReturnEditorProps {
  open: OpenDocument<Return>;
  /** The order that goods are being returned from, while the return can still change. */
  order?: SoldOrder;
}

export function ReturnEditor({ open, order }: ReturnEditorProps): ReactNode {
  const saved = open.document;
  useWayBackToCounter(saved);
  const cancelTerms = useRefundTerms('return', saved, saved?.agency);
  const translate = useTranslate();
  const { user } = useAccess();
  // A draft whose order has since been cancelled can only be read.
  const isOrphan = !order && saved?.status === 'draft' && saved.order_id !== null;
  const storeOf = (id: number): typeof user.store =>
    user.stores.find((store) => store.id === id) ?? user.store;
  // Like an order, a new return states its prices as its store does, and keeps to that.
  const includesVat = (storeId: number): boolean =>
    !order && (saved ?? storeOf(storeId)).prices_include_vat === 1;
  const type: typeof returnType = {
    ...returnType,
    isFixed: () => isOrphan,
    bodyOf: (values) => ({ ...returnType.bodyOf(values), prices_include_vat: includesVat(values.store_id) }),
  };
  const start = {
    ...(order && !saved && { store_id: order.store_id, agency_id: order.agency.id, order_id: order.id }),
    lines: order ? linesOfOrder(order, saved?.details) : saved ? savedReturnLines(saved) : [],
  };
  const state = useDocumentEditor(type, open, start, order && `order.${order.id}`);
  const { editor, lines, readOnly } = state;
  const [store_id, agencyId] = useWatch({ control: editor.form.control, name: ['store_id', 'agency_id'] });
  const party = useParty('agency_id', state.isApproving ? agencyId : null);

  const hasVat = storeOf(store_id).is_company === 1;
  const prices_include_vat = includesVat(store_id);
  const typed = totalsOf(hasVat ? lines.all : lines.all.map((line) => ({ ...line, vat: 0 })), {
    prices_include_vat,
  });
  const totals = { ...typed, ...(order && sharesOf(lines.all)), ...(readOnly && saved) };
  const vat = prices_include_vat ? 'included' : 'added';
  const loose = LOOSE_LAYOUTS[hasVat ? 'withVat' : 'withoutVat'];

  return (
    <DocumentFrame
      state={state}
      cancelTerms={cancelTerms}
      party={<ReturnParty {...{ state, order }} />}
      totals={
        <>
          <TotalFigures totals={totals} vat={hasVat || totals.total_vat > 0 ? vat : 'none'} />
          {saved?.status === 'approved' && (
            <>
              <Figure label={translate('credit.refunded')} amount={saved.refunded} />
              <Figure label={translate('credit.to_debt')} amount={saved.total - saved.refunded} />
            </>
          )}
        </>
      }
      headline={<TotalHeadline totals={totals} />}
      more={saved && <Slot name="changePanel" change={saved} />}
      approval={(document) =>
        leavesGiftsOpen(document) ? (
          <UnearnedQuestion saved={document} order={order} show={state.show} />
        ) : (
          <CreditApproval
            {...state}
            kind="return"
            {...{ document, party }}
            refundsByDefault={document.agency.is_default}
          />
        )
      }
    >
      <div>
        {saved && <UnearnedNotice saved={saved} />}
        <LineEditor<ReturnLine, Goods>
          {...{ lines, readOnly }}
          layout={readOnly ? SAVED_LAYOUT : order ? ORDER_LAYOUT : loose}
          source={order ? undefined : returnedGoods(store_id)}
        />
      </div>
    </DocumentFrame>
  );
}

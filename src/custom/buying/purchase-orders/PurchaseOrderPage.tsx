import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useSearchParams } from 'react-router-dom';
import { useStoreOf } from '../../../ui/shownStore';
import { DocumentFrame } from '../../../editor/frame/DocumentFrame';
import { DocumentPage, type OpenDocument } from '../../../editor/frame/DocumentPage';
import { LineEditor } from '../../../editor/frame/LineEditor';
import { PlainApproval } from '../../../editor/frame/PlainApproval';
import { useDocumentEditor } from '../../../editor/frame/useDocumentEditor';
import { savedLine } from '../../../editor/lines/line';
import { PartyPanel } from '../../../editor/PartyPanel';
import { totalsOf } from '../../../editor/pricing/pricedLine';
import { TotalFigures, TotalHeadline } from '../../../editor/pricing/TotalFigures';
import { useParty } from '../../../editor/useParty';
import { purchaseOrderProducts, RECEIPT_LAYOUT } from '../receipts/receiptLines';
import { RestockButton } from '../receipts/RestockButton';
import { useSupplierTerms } from '../receipts/supplierTerms';
import { Deliveries, FOLLOWED_LAYOUT, OpenOrderActions } from './following';
import { purchaseOrderType, type PurchaseOrder } from './purchaseOrderType';

const DRAFT_LAYOUT = { columns: RECEIPT_LAYOUT.columns, Notes: RECEIPT_LAYOUT.Notes };

function PurchaseOrderEditor({ open }: { open: OpenDocument<PurchaseOrder> }): ReactNode {
  const order = open.document;
  const translate = useTranslate();
  const saved = order?.items.map((item) => ({
    ...savedLine(item),
    unit_price: item.price,
    reference_price: item.default_price ?? item.price,
    vat: item.vat,
  }));
  const supplier_id = Number(useSearchParams()[0].get('supplier_id')) || null;
  const state = useDocumentEditor(purchaseOrderType, open, saved ? { lines: saved } : { supplier_id });
  const { editor, lines, readOnly } = state;
  const [store_id, supplierId] = useWatch({
    control: editor.form.control,
    name: ['store_id', 'supplier_id'],
  });
  const totals = totalsOf(lines.all);
  const givesInvoices = useParty('supplier_id', supplierId)?.gives_invoices;
  const isCompany = useStoreOf(store_id)?.is_company === 1;
  const scope = { store_id, supplier_id: supplierId ?? undefined };
  const source = purchaseOrderProducts(scope, { givesInvoices, isCompany });
  useSupplierTerms(lines, source, supplierId, givesInvoices == null ? null : Number(givesInvoices));

  return (
    <DocumentFrame
      state={state}
      party={
        <PartyPanel field="supplier_id" fixed={readOnly ? order?.supplier : null}>
          <RestockButton {...{ lines, source }} />
        </PartyPanel>
      }
      totals={<TotalFigures totals={totals} vat="added" />}
      headline={<TotalHeadline totals={totals} />}
      more={order && <Deliveries order={order} />}
      actions={order && order.to_receive.length > 0 && <OpenOrderActions order={order} />}
      approval={(document) => (
        <PlainApproval
          {...state}
          document={document}
          effect={translate('resources.purchase_orders.approve_effect')}
        />
      )}
    >
      <LineEditor
        {...{ lines, readOnly, source }}
        layout={order?.progress ? FOLLOWED_LAYOUT : DRAFT_LAYOUT}
      />
    </DocumentFrame>
  );
}

export function PurchaseOrderPage(): ReactNode {
  return (
    <DocumentPage type={purchaseOrderType}>{(open) => <PurchaseOrderEditor open={open} />}</DocumentPage>
  );
}

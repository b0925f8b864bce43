import { Alert, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useSearchParams } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import { MoneyInput } from '../../../ui/form/inputs';
import { useStoreOf } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { DocumentFrame } from '../../../editor/frame/DocumentFrame';
import { DocumentPage, type OpenDocument } from '../../../editor/frame/DocumentPage';
import { LineEditor } from '../../../editor/frame/LineEditor';
import { Figure } from '../../../editor/Panel';
import { PartyPanel } from '../../../editor/PartyPanel';
import { totalsOf } from '../../../editor/pricing/pricedLine';
import { BillPanel } from '../../money/bills/Bill';
import { DueDatePanel } from '../../money/dues/DueDate';
import { SettleButton } from '../../money/vouchers/SettleButton';
import { useRefundTerms } from '../../../editor/pricing/refund';
import { TotalFigures, TotalHeadline } from '../../../editor/pricing/TotalFigures';
import { useDocumentEditor } from '../../../editor/frame/useDocumentEditor';
import { ReceiptLabels } from '../../catalogue/labels/buttons';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { LandedCostsPanel } from '../landed-costs/LandedCostsPanel';
import { ImportedInvoice, withStated } from './ImportedInvoice';
import { PurchaseOrderChoice } from './PurchaseOrderChoice';
import { ReceiptApproval } from './ReceiptApproval';
import { RECEIPT_LAYOUT, stockInProducts } from './receiptLines';
import { savedReceiptLines, stockInType, type Receipt, type ReceiptValues } from './receiptTypes';
import { RestockButton } from './RestockButton';
import { stockInFor } from './shortages';
import { InvoiceInputs, InvoiceQuestion } from './StockInBill';
import { useSupplierTerms } from './supplierTerms';

interface StockInEditorProps {
  open: OpenDocument<Receipt>;
  forOrder?: { orderCode: string; values: ReceiptValues };
}

function MadeFor(props: {
  label: string;
  kind: string;
  id?: number | null;
  code?: string | null;
}): ReactNode {
  const { label, kind, id, code } = props;
  const translate = useTranslate();
  if (!id || !code) return null;
  return (
    <Alert severity="info" role="note">
      {translate(label)} <DocumentLink inText {...{ kind, id, code }} />
    </Alert>
  );
}

function StockInEditor({ open, forOrder }: StockInEditorProps): ReactNode {
  const receipt = open.document;
  const cancelTerms = useRefundTerms('stock_in', receipt, receipt?.supplier);
  const orderId = receipt?.order_id ?? forOrder?.values.order_id;
  const orderCode = receipt?.order_code ?? forOrder?.orderCode;
  const translate = useTranslate();
  const [search] = useSearchParams();
  const linked = (name: string): number | null => Number(search.get(name)) || null;
  const purchase_order_id = receipt ? receipt.purchase_order_id : linked('purchase_order_id');
  const start = receipt
    ? { lines: savedReceiptLines(receipt) }
    : (forOrder?.values ?? { supplier_id: linked('supplier_id') });
  const draft = orderId
    ? `order.${orderId}`
    : purchase_order_id
      ? `purchase_order.${purchase_order_id}`
      : undefined;
  const state = useDocumentEditor(stockInType, open, { ...start, purchase_order_id }, draft);
  const { editor, lines, readOnly } = state;
  const [store_id, supplierId, hasInvoice, discount] = useWatch({
    control: editor.form.control,
    name: ['store_id', 'supplier_id', 'has_invoice', 'discount_amount'],
  });
  const { has } = useAccess();
  const isCompany = useStoreOf(store_id)?.is_company === 1;
  const all = withStated(lines.all, receipt);
  const totals = totalsOf(all, { discount_amount: discount ?? 0 });
  const source = stockInProducts(
    { store_id, supplier_id: supplierId ?? undefined },
    isCompany && hasInvoice === 1,
  );
  useSupplierTerms(lines, source, supplierId, hasInvoice);

  return (
    <DocumentFrame
      state={state}
      cancelTerms={cancelTerms}
      party={
        <PartyPanel field="supplier_id" fixed={readOnly ? receipt?.supplier : null}>
          <PurchaseOrderChoice {...{ lines, source, receipt }} />
          <InvoiceQuestion {...{ lines, isCompany }} />
          <RestockButton {...{ lines, source }} />
        </PartyPanel>
      }
      totals={
        <TotalFigures
          totals={totals}
          vat="added"
          remaining={receipt?.status === 'approved' ? receipt.remaining : undefined}
        >
          {!readOnly && <MoneyInput name="discount_amount" max={totals.sub_total} sx={{ my: 0.25 }} />}
          {readOnly && totals.discount_amount > 0 && (
            <Figure label={translate('fields.discount_amount')} amount={totals.discount_amount} />
          )}
        </TotalFigures>
      }
      headline={<TotalHeadline totals={totals} />}
      more={
        <>
          {readOnly && receipt ? <BillPanel kind="stock_in" document={receipt} /> : <InvoiceInputs />}
          {receipt?.status === 'approved' && has('landed_costs') && <LandedCostsPanel receipt={receipt} />}
          {receipt && <DueDatePanel document={receipt} />}
        </>
      }
      actions={
        receipt?.supplier && (
          <>
            <ReceiptLabels receipt={receipt} />
            <SettleButton
              type="payment_voucher"
              preset={{
                store_id,
                supplier_id: supplierId,
                name: receipt.supplier.name,
                address: receipt.supplier.address,
                receipt_id: receipt.id,
                value: receipt.remaining,
              }}
            />
          </>
        )
      }
      approval={(document) => <ReceiptApproval {...state} document={document} />}
    >
      <Stack spacing={1.5}>
        <MadeFor label="resources.receipts.for_order" kind="order" id={orderId} code={orderCode} />
        <MadeFor
          label="fields.purchase_order_id"
          kind="purchase_order"
          id={purchase_order_id}
          code={receipt?.purchase_order_code}
        />
        <ImportedInvoice receipt={receipt} total={totals.total} />
        <LineEditor lines={{ ...lines, all }} readOnly={readOnly} layout={RECEIPT_LAYOUT} source={source} />
      </Stack>
    </DocumentFrame>
  );
}

function StockInForOrder({ id, open }: { id: string; open: OpenDocument<Receipt> }): ReactNode {
  const query = useQuery({
    queryKey: ['receipts', 'for order', id],
    queryFn: () => stockInFor(id),
    gcTime: 0,
  });
  return <Loaded query={query}>{(forOrder) => <StockInEditor {...{ open, forOrder }} />}</Loaded>;
}

/** A saved stock-in, or a new one: empty, or with what the order `?order_id=` is short of. */
export function StockInPage(): ReactNode {
  const orderId = useSearchParams()[0].get('order_id');
  return (
    <DocumentPage type={stockInType}>
      {(open) =>
        orderId && !open.document ? (
          <StockInForOrder key={orderId} id={orderId} open={open} />
        ) : (
          <StockInEditor open={open} />
        )
      }
    </DocumentPage>
  );
}

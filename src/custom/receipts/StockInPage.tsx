import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useSearchParams } from 'react-router-dom';
import { DocumentFrame } from '../documents/DocumentFrame';
import { DocumentPage, type OpenDocument } from '../documents/DocumentPage';
import { LineEditor } from '../documents/lines/LineEditor';
import { PartyPanel } from '../documents/PartyPanel';
import { totalsOf } from '../documents/pricing/pricedLine';
import { SettleButton } from '../documents/pricing/SettleButton';
import { TotalFigures, TotalHeadline } from '../documents/pricing/TotalFigures';
import { useBlankDocument } from '../documents/useBlankDocument';
import { useDocumentEditor } from '../documents/useDocumentEditor';
import { ReceiptLabels } from '../labels/buttons';
import { ReceiptApproval } from './ReceiptApproval';
import { RECEIPT_LAYOUT, warehouseProducts } from './receiptLines';
import { receiptValues, stockInType, type Receipt, type ReceiptValues } from './receiptTypes';
import { RestockButton } from './RestockButton';

function StockInEditor({ open }: { open: OpenDocument<Receipt> }): ReactNode {
  const receipt = open.document;
  const [search] = useSearchParams();
  const blank = {
    ...useBlankDocument(),
    supplier_id: Number(search.get('supplier_id')) || null,
    reason: null,
  };
  const state = useDocumentEditor<Receipt, ReceiptValues>(stockInType, open, {
    defaultValues: receipt ? receiptValues(receipt) : blank,
  });
  const { editor, lines, readOnly } = state;
  const [store_id, supplierId] = useWatch({
    control: editor.form.control,
    name: ['store_id', 'supplier_id'],
  });
  const totals = totalsOf(lines.all);
  const source = warehouseProducts({ store_id, supplier_id: supplierId ?? undefined });

  return (
    <DocumentFrame
      state={state}
      party={
        <PartyPanel
          field="supplier_id"
          fixed={readOnly ? receipt?.supplier : null}
          canChangeStore={!receipt && lines.all.length === 0}
        >
          <RestockButton {...{ lines, source }} />
        </PartyPanel>
      }
      totals={
        <TotalFigures
          totals={totals}
          vat="added"
          remaining={receipt?.status === 'approved' ? receipt.remaining : undefined}
        />
      }
      headline={<TotalHeadline totals={totals} />}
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
      <LineEditor {...{ lines, readOnly }} layout={RECEIPT_LAYOUT} source={source} />
    </DocumentFrame>
  );
}

export function StockInPage(): ReactNode {
  return <DocumentPage type={stockInType}>{(open) => <StockInEditor open={open} />}</DocumentPage>;
}

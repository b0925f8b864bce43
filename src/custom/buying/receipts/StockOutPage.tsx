import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import type { Approving } from '../../../editor/frame/ApprovalDialog';
import { DocumentFrame } from '../../../editor/frame/DocumentFrame';
import { DocumentPage, type OpenDocument } from '../../../editor/frame/DocumentPage';
import { LineEditor } from '../../../editor/frame/LineEditor';
import { Figure } from '../../../editor/Panel';
import { PlainApproval } from '../../../editor/frame/PlainApproval';
import { CreditApproval } from '../../../editor/pricing/CreditApproval';
import { totalsOf } from '../../../editor/pricing/pricedLine';
import { useRefundTerms } from '../../../editor/pricing/refund';
import { TotalFigures, TotalHeadline } from '../../../editor/pricing/TotalFigures';
import { useDocumentEditor } from '../../../editor/frame/useDocumentEditor';
import { useParty } from '../../../editor/useParty';
import { withStated } from './ImportedInvoice';
import { STOCK_OUT_LAYOUTS, stockOutProducts } from './receiptLines';
import { savedReceiptLines, stockOutType, type Receipt } from './receiptTypes';
import { StockOutParty } from './StockOutParty';
import { useSupplierTerms } from './supplierTerms';

function StockOutApproval(props: Approving<Receipt>): ReactNode {
  const translate = useTranslate();
  const { supplier_id } = props.document;
  const party = useParty('supplier_id', supplier_id);
  return supplier_id === null ? (
    <PlainApproval {...props} effect={translate('resources.deliveries.internal_effect')} />
  ) : (
    <CreditApproval {...props} kind="stock_out" party={party} />
  );
}

function StockOutEditor({ open }: { open: OpenDocument<Receipt> }): ReactNode {
  const receipt = open.document;
  const cancelTerms = useRefundTerms('stock_out', receipt, receipt?.supplier);
  const translate = useTranslate();
  const navigate = useNavigate();

  /** A new draft that is only saved leads to the list. */
  function show(next: Receipt, toApprove?: boolean): void {
    if (receipt || toApprove) open.show(next, toApprove);
    else void navigate(stockOutType.listPath, { replace: true });
  }

  const state = useDocumentEditor(
    stockOutType,
    { ...open, show },
    receipt && { lines: savedReceiptLines(receipt) },
  );
  const { editor, lines, readOnly } = state;
  const [store_id, supplierId, reason] = useWatch({
    control: editor.form.control,
    name: ['store_id', 'supplier_id', 'reason'],
  });
  const isInternal = reason === 'internal';
  const supplier = isInternal ? null : supplierId;
  const source = stockOutProducts({ store_id, supplier_id: supplier ?? undefined });
  useSupplierTerms(lines, source, supplier);
  // A sale's amounts follow its order's discount and VAT rule, so they are shown as saved.
  const sale = receipt?.reason === 'sale' ? receipt : undefined;
  const all = withStated(lines.all, receipt);
  const totals = { ...totalsOf(all), ...sale };
  const vatIncluded = totals.total < totals.sub_total - totals.discount_amount + totals.total_vat;
  const cost = receipt?.status !== 'draft' && receipt?.cost !== undefined && (
    <Figure label={translate('resources.deliveries.cost')} amount={receipt.cost} />
  );

  return (
    <DocumentFrame
      state={state}
      cancelTerms={cancelTerms}
      party={<StockOutParty fixed={readOnly ? receipt : undefined} isInternal={isInternal} />}
      totals={
        <>
          {isInternal ? (
            <Figure label={translate('totals.lines')} amount={lines.all.length} />
          ) : (
            <TotalFigures totals={totals} vat={vatIncluded ? 'included' : 'added'}>
              {totals.discount_amount > 0 && (
                <Figure
                  label={translate('resources.orders.fields.discount_amount')}
                  amount={totals.discount_amount}
                />
              )}
            </TotalFigures>
          )}
          {cost}
        </>
      }
      headline={!isInternal && <TotalHeadline totals={totals} />}
      approval={(document) => <StockOutApproval {...state} document={document} />}
    >
      <LineEditor
        lines={{ ...lines, all }}
        readOnly={readOnly}
        layout={STOCK_OUT_LAYOUTS[isInternal ? 'unpriced' : 'priced']}
        source={source}
      />
    </DocumentFrame>
  );
}

export function StockOutPage(): ReactNode {
  return <DocumentPage type={stockOutType}>{(open) => <StockOutEditor open={open} />}</DocumentPage>;
}

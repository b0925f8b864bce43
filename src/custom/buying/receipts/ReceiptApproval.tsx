import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { ApiError } from '../../../providers/apiError';
import { useEditor } from '../../../ui/form/useEditor';
import { CheckBox } from '../../../ui/inputs/CheckBox';
import { useFundChoice } from '../../../ui/inputs/FundBox';
import { ApprovalDialog, type Approving } from '../../../editor/frame/ApprovalDialog';
import { paymentTerms, tenderOf, type PaymentTerms } from '../../../editor/pricing/payment';
import { PaymentFields } from '../../../editor/pricing/PaymentFields';
import { useParty } from '../../../editor/useParty';
import type { Receipt } from './receiptTypes';

/** Approves a stock-in, with any money paid to the supplier. */
export function ReceiptApproval(props: Approving<Receipt>): ReactNode {
  const { total, supplier_id, store_id } = props.document;
  const translate = useTranslate();
  const party = useParty('supplier_id', supplier_id);
  const editor = useEditor({ defaultValues: paymentTerms(null), quiet: true });
  const terms = useWatch({ control: editor.form.control }) as PaymentTerms;
  const fund = useFundChoice(store_id, terms.payment.payment_method);
  const tender = tenderOf(terms, total, fund.id);
  // Undefined until the server asks whether to take more than the purchase order awaits.
  const [overOrder, setOverOrder] = useState<boolean | null>();
  function hear(error: unknown): void {
    if (error instanceof ApiError && error.fields.over_order) setOverOrder((given) => given ?? false);
  }
  return (
    <ApprovalDialog
      {...props}
      editor={editor}
      body={{ payment: tender.payment, over_order: overOrder || undefined }}
      onRefused={hear}
      payer={{ type: 'payment_voucher', store_id, supplier_id: supplier_id ?? undefined }}
    >
      {overOrder !== undefined && (
        <CheckBox label={translate('fields.over_order')} value={overOrder} onChange={setOverOrder} />
      )}
      <PaymentFields
        kind="stock_in"
        label={translate('resources.receipts.tendered')}
        {...{ total, tender, fund, party }}
      />
    </ApprovalDialog>
  );
}

import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { type Dong, formatMoney } from '../../../../domain/money';
import { toMilli } from '../../../../domain/quantity';
import { keepStated } from '../../../../domain/stated-amounts';
import { DownloadButton } from '../../../ui/DownloadButton';
import { isQuantity } from '../../../editor/lines/line';
import type { Receipt } from './receiptTypes';
import type { ReceiptLine } from './supplierTerms';

/** The lines with the figures of their invoice, or of the purchase that they go back from, as a save would keep them. */
export function withStated(lines: ReceiptLine[], receipt: Receipt | undefined): ReceiptLine[] {
  if (!receipt?.receipt_detail.some(({ stated_amount }) => stated_amount != null)) return lines;
  const kept = keepStated(
    lines.map(({ product_id, quantity, unit_price, vat }) => ({
      product_id,
      vat,
      quantity: isQuantity(quantity) ? toMilli(quantity) : 0,
      unit_price: unit_price ?? NaN,
    })),
    receipt.receipt_detail.map((line) => ({
      ...line,
      quantity: toMilli(line.quantity),
      unit_price: line.price,
    })),
  );
  return lines.map((line, index) => {
    const { stated_amount, stated_tax } = kept[index] ?? {};
    return { ...line, stated_amount, stated_tax };
  });
}

/** Says whether a stock-in still agrees with the e-invoice that it was made from, and gives the file. */
export function ImportedInvoice({
  receipt,
  total,
}: {
  receipt: Receipt | undefined;
  total: Dong;
}): ReactNode {
  const translate = useTranslate();
  if (receipt?.invoice_total == null) return null;
  const { id, invoice_total } = receipt;
  const agrees = total === invoice_total;
  return (
    <Alert
      severity={agrees ? 'success' : 'warning'}
      role="note"
      sx={{ alignItems: 'center', '& .MuiAlert-action': { pt: 0 } }}
      action={
        <DownloadButton
          compact
          label={translate('bills.import.download')}
          path="/receipt/invoice-file/{id}"
          id={id}
        />
      }
    >
      {translate(agrees ? 'bills.import.agrees' : 'bills.import.differs', {
        total: formatMoney(invoice_total),
        gap: formatMoney(Math.abs(total - invoice_total)),
      })}
    </Alert>
  );
}

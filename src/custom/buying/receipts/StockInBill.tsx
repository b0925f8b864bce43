import { Box, Typography } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { FieldInputs } from '../../../schema/form/FieldInput';
import { YES_OR_NO } from '../../../ui/choices';
import { ToggleBox } from '../../../ui/inputs/ToggleBox';
import type { Lines } from '../../../editor/lines/useLines';
import { Panel } from '../../../editor/Panel';
import { useParty } from '../../../editor/useParty';
import { billInputs } from '../../money/bills/Bill';
import { BILL } from '../../money/bills/billFields';
import type { ReceiptValues } from './receiptTypes';
import type { ReceiptLine } from './supplierTerms';

/** Whether the supplier gives an invoice. A new stock-in starts from the answer of its supplier's last one. */
export function InvoiceQuestion({
  lines,
  isCompany,
}: {
  lines: Lines<ReceiptLine>;
  isCompany: boolean;
}): ReactNode {
  const translate = useTranslate();
  const { setValue } = useFormContext<ReceiptValues>();
  const [id, supplierId, answer] = useWatch<ReceiptValues, ['id', 'supplier_id', 'has_invoice']>({
    name: ['id', 'supplier_id', 'has_invoice'],
  });
  const usual = useParty('supplier_id', supplierId)?.gives_invoices;
  const followsSupplier = useRef(id === undefined && answer == null);
  useEffect(() => {
    if (followsSupplier.current && usual !== undefined)
      setValue('has_invoice', usual === null ? null : Number(usual));
  }, [usual, setValue]);

  // An answer that is given by hand also reaches lines that were saved, or brought from an order.
  function give(given: unknown): void {
    followsSupplier.current = false;
    const reached = lines.latest().filter(({ vat }) => isCompany && (!given || vat === 0));
    for (const { key, vat } of reached) lines.change(key, { offered_vat: vat });
    setValue('has_invoice', Number(given), { shouldDirty: true });
  }

  const label = translate(isCompany ? 'fields.has_invoice' : 'bills.any');
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
      <Typography color="textSecondary">{label}</Typography>
      <ToggleBox
        label={label}
        choices={YES_OR_NO}
        value={answer ?? (usual === false ? 0 : '')}
        onChange={give}
        sx={{ width: 'auto', '& > *': { px: 1.5, whiteSpace: 'nowrap' } }}
      />
    </Box>
  );
}

export function InvoiceInputs(): ReactNode {
  const translate = useTranslate();
  if (!useWatch<ReceiptValues>({ name: 'has_invoice' })) return null;
  return (
    <Panel spreads>
      <FieldInputs fields={billInputs(BILL)} />
      <Typography variant="body2" color="textSecondary">
        {translate('bills.later')}
      </Typography>
    </Panel>
  );
}

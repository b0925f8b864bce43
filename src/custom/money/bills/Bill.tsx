import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { formatDay } from '../../../../domain/dates';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { FieldInputs } from '../../../schema/form/FieldInput';
import { initialValues, type NamedField } from '../../../schema/form/values';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/form/FormDialog';
import { CheckInput, MoneyInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { FieldGrid, WideField } from '../../../ui/Section';
import { Fact } from '../../../editor/Fact';
import { Panel } from '../../../editor/Panel';
import { BILL, BILL_AND_SELLER, billFields, EXPENSE_BILL, type BillField } from './billFields';

const BILLED = {
  stock_in: { path: '/receipt/invoice/{id}', names: BILL },
  landed_cost: { path: '/landed-costs/invoice/{id}', names: BILL_AND_SELLER },
  payment_voucher: { path: '/abilities/invoice/{id}', names: EXPENSE_BILL },
} as const;

type Billed = Pick<Schemas['Voucher'], 'id' | 'status' | (typeof BILL)[number]> &
  Partial<Pick<Schemas['Voucher'], BillField>> & { has_invoice?: boolean };

interface BillProps {
  kind: keyof typeof BILLED;
  document: Billed;
  /** A landed cost that is owed to its stock-in's supplier may be on the same invoice. */
  mayShare?: boolean;
}

export function billInputs(names: readonly BillField[]): NamedField[] {
  const fields = billFields();
  return names.map((name) => [name, fields[name]]);
}

/** "C26TAB · 17 · 03-11-2026", and under it a seller who is not the document's supplier. */
export function billText(document: Billed): string {
  const { invoice_series, invoice_no, invoice_date, seller_name, seller_tax_code } = document;
  return [
    [invoice_series, invoice_no, invoice_date && formatDay(invoice_date)],
    [seller_name, seller_tax_code],
  ]
    .flatMap((parts) => parts.filter(Boolean).join(' · ') || [])
    .join('\n');
}

/** For a carrier's invoice that is on other stock-ins too. */
export function SharedInvoiceInputs(): ReactNode {
  const isShared = Boolean(useWatch({ name: 'shares_invoice' }));
  return (
    <>
      <WideField>
        <CheckInput name="shares_invoice" />
      </WideField>
      {isShared && <MoneyInput name="invoice_total" end="VNĐ" min={1} required />}
    </>
  );
}

function BillDialog({ kind, document, mayShare, onClose }: BillProps & { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const { path, names } = BILLED[kind];
  const fields = billInputs(names);
  const editor = useEditor({ defaultValues: initialValues(fields, document) });
  const isShared = useWatch({ control: editor.form.control, name: 'on_receipt_invoice' });
  const save = editor.submit(
    (body, idempotencyKey) => dataProvider.act(path, { path: { id: document.id }, body, idempotencyKey }),
    onClose,
  );
  return (
    <FormDialog title={translate('bills.name')} onSubmit={save} {...{ editor, onClose }}>
      <FieldGrid>
        {mayShare && (
          <WideField>
            <CheckInput name="on_receipt_invoice" />
          </WideField>
        )}
        {!isShared && <FieldInputs fields={fields} autoFocus />}
        {!isShared && kind === 'landed_cost' && <SharedInvoiceInputs />}
      </FieldGrid>
    </FormDialog>
  );
}

/** Adds or corrects the seller's invoice of an approved document. */
export function BillButton({ size, ...props }: BillProps & { size?: 'small' }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const { status, invoice_no } = props.document;
  const canEnter = can(`${DOCUMENT_SCREENS[props.kind].area}-update`) || can('taxes-update');
  if (status !== 'approved' || !canEnter) return null;
  return (
    <DialogButton label={translate(invoice_no ? 'bills.change' : 'bills.add')} size={size}>
      {(onClose) => <BillDialog {...props} onClose={onClose} />}
    </DialogButton>
  );
}

export function BillPanel(props: BillProps): ReactNode {
  const translate = useTranslate();
  const { document } = props;
  return (
    <Panel>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 1,
        }}
      >
        <Fact label={translate('bills.name')}>
          {billText(document) || translate(document.has_invoice ? 'bills.awaited' : 'fields.no')}
        </Fact>
        <BillButton {...props} size="small" />
      </Box>
    </Panel>
  );
}

import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { PaymentMethod } from '../../../../domain/documents';
import { formatMoney } from '../../../../domain/money';
import { taxOn } from '../../../../domain/totals';
import { useAccess } from '../../../providers/access';
import type { BodyOf, Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { FieldInputs } from '../../../schema/form/FieldInput';
import { initialValues } from '../../../schema/form/values';
import { PAYMENT_METHOD_CHOICES, VAT_CHOICES } from '../../../ui/choices';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { CheckInput, MoneyInput, SelectInput, TextInput } from '../../../ui/form/inputs';
import { PickerInput } from '../../../ui/form/PickerInput';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { useEditor } from '../../../ui/form/useEditor';
import { FundBox, useFundChoice } from '../../../ui/inputs/FundBox';
import { FieldGrid, WideField } from '../../../ui/Section';
import { billInputs, SharedInvoiceInputs } from '../../money/bills/Bill';
import { BILL, BILL_AND_SELLER } from '../../money/bills/billFields';
import { SHARE_BY_LABELS } from './shareBy';

const SHARE_BY_CHOICES = Object.entries(SHARE_BY_LABELS).map(([value, label]) => ({ value, label }));

interface Values extends Omit<BodyOf<'/landed-costs'>, 'value'> {
  store_id: number;
  value: number | null;
  pays_now: boolean;
  payment_method: PaymentMethod;
  has_invoice: boolean;
}

export function NewLandedCostDialog(props: { receipt: Schemas['Receipt']; onClose: () => void }): ReactNode {
  const { receipt, onClose } = props;
  const translate = useTranslate();
  const canPay = useAccess().can('abilities-create');
  const noBill = initialValues(billInputs(BILL_AND_SELLER), undefined);
  const editor = useEditor<Values>({
    defaultValues: {
      ...noBill,
      store_id: receipt.store_id,
      receipt_id: receipt.id,
      value: null,
      vat: 0,
      share_by: 'value',
      supplier_id: null,
      date: null,
      note: '',
      pays_now: false,
      payment_method: 'cash',
      has_invoice: false,
      on_receipt_invoice: false,
      shares_invoice: false,
      invoice_total: null,
    },
    draft: `landed_cost.${receipt.id}`,
  });
  const values = useWatch({ control: editor.form.control }) as Values;
  const { supplier_id, pays_now, payment_method, has_invoice } = values;
  const mayShare = Boolean(receipt.invoice_no) && supplier_id === receipt.supplier_id;
  const isShared = mayShare && Boolean(values.on_receipt_invoice);
  const net = Number.isSafeInteger(values.value) ? Number(values.value) : 0;
  const total = net + taxOn(net, values.vat ?? 0);
  const fund = useFundChoice(receipt.store_id, payment_method);
  const save = editor.submit((sent, idempotencyKey) => {
    const body = {
      ...sent,
      ...(!has_invoice && noBill),
      ...(supplier_id && { seller_name: null, seller_tax_code: null }),
      on_receipt_invoice: isShared,
      value: net,
      payment: pays_now ? { value: total, payment_method, fund_id: fund.id } : null,
    };
    return dataProvider.act('/landed-costs', { body, idempotencyKey });
  }, onClose);

  return (
    <FormDialog title={translate('resources.landed_costs.create')} onSubmit={save} {...{ editor, onClose }}>
      <FieldGrid>
        <WideField>
          <Typography variant="body2" color="textSecondary" sx={{ mb: 1 }}>
            {translate('resources.landed_costs.effect')}
          </Typography>
        </WideField>
        <MoneyInput name="value" label={translate('fields.taxable')} end="VNĐ" min={1} required autoFocus />
        <SelectInput name="vat" required choices={VAT_CHOICES} />
        <SelectInput name="share_by" required choices={SHARE_BY_CHOICES} />
        <DateInput name="date" helperText={translate('vouchers.date_hint')} />
        <WideField>
          <PickerInput
            name="supplier_id"
            source="/common/get-supplier-options"
            required={!pays_now}
            helperText={canPay ? translate('resources.landed_costs.supplier_hint') : undefined}
          />
        </WideField>
        {canPay && (
          <CheckInput
            name="pays_now"
            label={translate('resources.landed_costs.pay_now', { amount: formatMoney(total) })}
          />
        )}
        {pays_now && <ToggleInput name="payment_method" choices={PAYMENT_METHOD_CHOICES} />}
        {pays_now && <FundBox {...fund} sx={{ gridColumn: '1 / -1' }} />}
        {mayShare && (
          <WideField>
            <CheckInput name="on_receipt_invoice" />
          </WideField>
        )}
        {!isShared && (
          <WideField>
            <CheckInput name="has_invoice" label={translate('bills.any')} />
          </WideField>
        )}
        {has_invoice && !isShared && (
          <>
            <FieldInputs fields={billInputs(supplier_id ? BILL : BILL_AND_SELLER)} />
            <SharedInvoiceInputs />
          </>
        )}
        <WideField>
          <TextInput name="note" multiline />
        </WideField>
      </FieldGrid>
    </FormDialog>
  );
}

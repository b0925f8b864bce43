import { Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { VAT_CHOICES, vatLabel } from '../../../ui/choices';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput, SelectInput, TextInput } from '../../../ui/form/inputs';
import { PickerInput, StoreInput } from '../../../ui/form/PickerInput';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { useEditor } from '../../../ui/form/useEditor';
import { FieldGrid, WideField } from '../../../ui/Section';
import { useListedStore } from '../../../ui/shownStore';
import { DebtBeforeAfter } from '../vouchers/DebtBeforeAfter';
import { PARTY_CHOICES, type Debtor } from '../parties/parties';
import { type PartyField, useParty } from '../../../editor/useParty';
import { DebtorInput } from '../vouchers/DebtorInput';
import { changeOfDebt, takesOrder, takesVat, toBody, type AdjustmentValues } from './adjustmentForm';
import { ADJUSTMENT_CHOICES } from '../../../editor/links/postings';
import { useOrderRates } from './useOrderRates';

export interface AdjustmentTarget {
  field: PartyField;
  /** Without it the dialog asks for one. */
  party?: Debtor;
}

const DIRECTIONS = [
  { value: -1, label: 'adjustments.lower' },
  { value: 1, label: 'adjustments.raise' },
];

/** A party belongs to its store and an order to its agent, a rate to its order, and each kind has a usual direction. */
function useDependentFields({ watch, setValue }: UseFormReturn<AdjustmentValues>): void {
  useEffect(
    () =>
      watch(({ kind, order_id }, { name }) => {
        if (name === 'kind') setValue('direction', kind === 'opening' ? 1 : -1);
        if (name === 'agency_id') setValue('order_id', null);
        if (name === 'order_id') setValue('vat', order_id ? null : 0);
        if (name !== 'store_id') return;
        setValue('agency_id', null);
        setValue('supplier_id', null);
      }).unsubscribe,
    [watch, setValue],
  );
}

export function NewAdjustmentDialog({
  field,
  party,
  onClose,
}: AdjustmentTarget & { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const { user, has } = useAccess();
  const listedStore = useListedStore();
  const store_id = party?.store_id ?? listedStore;
  const editor = useEditor<AdjustmentValues>({
    defaultValues: {
      store_id,
      party: field,
      agency_id: null,
      supplier_id: null,
      [field]: party?.id ?? null,
      kind: 'price',
      direction: -1,
      value: null,
      vat: 0,
      order_id: null,
      date: null,
      due_date: null,
      note: '',
    },
    draft: ['debt_adjustment', store_id, field, party?.id].join('.'),
  });
  useDependentFields(editor.form);
  const values = useWatch({ control: editor.form.control }) as AdjustmentValues;
  const debt = useParty(values.party, values[values.party])?.debt;
  const rates = useOrderRates(editor.form, values);
  const hasVat = takesVat(values, user.stores) || Boolean(rates?.some(({ vat }) => vat > 0));
  const largest = values.direction < 0 ? rates?.find(({ vat }) => vat === values.vat)?.largest : undefined;
  const save = editor.submit(
    (saved, idempotencyKey) =>
      dataProvider.act('/debt-adjustments', { body: toBody(saved, user.stores), idempotencyKey }),
    onClose,
  );

  return (
    <FormDialog
      title={translate('resources.debt_adjustments.create')}
      resource="debt_adjustments"
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <FieldGrid>
        {!party && <ToggleInput name="party" choices={PARTY_CHOICES} />}
        {!party && <StoreInput />}
        <WideField>
          <DebtorInput name={values.party} readOnly={Boolean(party)} />
        </WideField>
        <WideField>
          <ToggleInput name="kind" choices={ADJUSTMENT_CHOICES} />
          <Typography variant="caption" color="textSecondary" sx={{ display: 'block', mt: 0.5 }}>
            {translate(`adjustments.hints.${values.party}.${values.kind}`)}
          </Typography>
        </WideField>
        {takesOrder(values) && (
          <WideField>
            <PickerInput
              name="order_id"
              source="/common/get-order-options"
              query={{ agency_id: values.agency_id }}
            />
          </WideField>
        )}
        <ToggleInput name="direction" choices={DIRECTIONS} />
        <MoneyInput
          name="value"
          label={translate(hasVat ? 'resources.debt_adjustments.fields.value' : 'fields.value')}
          autoFocus={Boolean(party)}
          end="VNĐ"
          min={1}
          helperText={
            largest === undefined
              ? undefined
              : translate('adjustments.largest', { amount: formatMoney(largest) })
          }
          required
        />
        {hasVat && (
          <SelectInput
            name="vat"
            required
            choices={rates?.map(({ vat }) => ({ value: vat, label: vatLabel(vat) })) ?? VAT_CHOICES}
          />
        )}
        <DateInput name="date" helperText={translate('vouchers.date_hint')} />
        {has('due_dates') && values.direction > 0 && (
          <DateInput name="due_date" helperText={translate('dues.date_hint')} />
        )}
        <WideField>
          <DebtBeforeAfter before={debt} change={changeOfDebt(values, user.stores)} />
        </WideField>
        <WideField>
          <TextInput name="note" multiline required />
        </WideField>
      </FieldGrid>
    </FormDialog>
  );
}

import type { ReactNode } from 'react';
import { useNotify, useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { Day } from '../../../../domain/dates';
import type { VoucherType } from '../../../../domain/documents';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { FieldInputs } from '../../../schema/form/FieldInput';
import { RecordBase, useSave } from '../../../schema/form/RecordBase';
import { useDeclaredEditor } from '../../../schema/form/useRecordForm';
import { initialValues, valuesToSend } from '../../../schema/form/values';
import { FormDialog } from '../../../ui/form/FormDialog';
import { useEditor } from '../../../ui/form/useEditor';
import { FundBox, useFundChoice } from '../../../ui/inputs/FundBox';
import { FieldGrid } from '../../../ui/Section';
import { useListedStore } from '../../../ui/shownStore';
import { bookedTransfer } from '../../../editor/frame/bookedTransfer';
import { CounterpartFields } from './CounterpartFields';
import { DebtChange } from './DebtChange';
import { secondOpening } from './openingCash';
import { OrderInput } from './OrderInput';
import type { Voucher } from './cells';
import { useAskFirst } from '../../../ui/form/useAskFirst';
import { COUNTERPARTS, draftName, USUAL_PARTY, type VoucherPreset, type VoucherValues } from './voucherForm';

interface NewVoucherDialogProps {
  type: VoucherType;
  /** An agent, supplier or category given here cannot be changed. */
  preset?: VoucherPreset;
  onSaved?: (voucher: { date: Day | null }) => void;
  onClose: () => void;
}

function VoucherForm({ type, preset = {}, onSaved, onClose }: NewVoucherDialogProps): ReactNode {
  const translate = useTranslate();
  const notify = useNotify();
  const store_id = useListedStore();
  const { sections, fields } = useDeclaredEditor('vouchers', DOCUMENT_SCREENS[type].listPath);
  const [amount = [], details = []] = sections;
  const create = useSave();
  const editor = useEditor({
    defaultValues: {
      ...initialValues(fields, undefined),
      store_id,
      counterpart: COUNTERPARTS.find((field) => preset[field]) ?? USUAL_PARTY[type],
      party_name: '',
      ...preset,
    } as VoucherValues,
    draft: draftName(type, preset),
    quiet: true,
    toastsRefusal: true,
  });
  const [counterpart, storeId, method] = useWatch({
    control: editor.form.control,
    name: ['counterpart', 'store_id', 'payment_method'],
  });
  const fund = useFundChoice(storeId, method);
  const isFixed = Boolean(preset.agency_id ?? preset.supplier_id ?? preset.category);
  const save = editor.submit(
    (values, idempotencyKey) =>
      create({ ...valuesToSend(fields, values), type, fund_id: fund.id }, idempotencyKey),
    ({ data }) => {
      notify(`vouchers.${type}.created`, { type: 'success' });
      onSaved?.(data as Voucher);
      onClose();
    },
  );
  const { submit, question } = useAskFirst(editor, save, async (values) => {
    const { counterpart: party, store_id, payment_method, value, date } = values;
    if (party === 'category')
      return type === 'receipt_voucher' ? secondOpening(values, fund.id, translate) : null;
    if (payment_method !== 'banking' || !value) return null;
    return bookedTransfer(
      { type, value, date, store_id, fund_id: fund.id, [party]: values[party] },
      translate,
    );
  });

  return (
    <FormDialog
      title={translate(`vouchers.${type}.create`)}
      resource="vouchers"
      onSubmit={submit}
      {...{ editor, onClose }}
    >
      <FieldGrid>
        <CounterpartFields type={type} isFixed={isFixed} />
        <FieldInputs fields={amount} autoFocus={isFixed} />
        <FundBox {...fund} sx={{ gridColumn: '1 / -1' }} />
        {counterpart !== 'category' && <DebtChange type={type} party={counterpart} />}
        {counterpart === 'agency_id' && type === 'receipt_voucher' && <OrderInput />}
        <FieldInputs fields={details} />
      </FieldGrid>
      {question}
    </FormDialog>
  );
}

/** The declared fields, after whom the money is for and around what it does to their debt. */
export function NewVoucherDialog(props: NewVoucherDialogProps): ReactNode {
  return (
    <RecordBase resource="vouchers">
      <VoucherForm {...props} />
    </RecordBase>
  );
}

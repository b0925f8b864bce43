import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { PAYMENT_METHODS } from '../../../../domain/documents';
import { formatMoney } from '../../../../domain/money';
import { dataProvider } from '../../../providers/dataProvider';
import { useApiQuery } from '../../../providers/useApi';
import { choicesOf } from '../../../ui/choices';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput, TextInput } from '../../../ui/form/inputs';
import { StoreInput } from '../../../ui/form/PickerInput';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { useEditor } from '../../../ui/form/useEditor';
import { FundBox } from '../../../ui/inputs/FundBox';
import { Figure } from '../../../editor/Panel';
import { useFundBalances } from '../funds/balances';
import { useAskFirst } from '../../../ui/form/useAskFirst';
import { availableIn, type Drawing, fundQuery } from './fundBalance';

type Values = Omit<Drawing, 'fund'> & {
  from_fund_id: number | null;
  to_fund_id: number | null;
  value: number | null;
  note: string;
};

const DIRECTIONS = choicesOf('vouchers.fund_move', PAYMENT_METHODS);

/** Pays cash into the bank or draws it out, or with more funds moves money between any two. */
export function FundMoveDialog({ storeId, onClose }: { storeId: number; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const editor = useEditor<Values>({
    defaultValues: {
      store_id: storeId,
      from: 'cash',
      from_fund_id: null,
      to_fund_id: null,
      value: null,
      date: null,
      note: '',
    },
    draft: 'fund_move',
  });
  const typed = useWatch({ control: editor.form.control }) as Values;
  const funds = useFundBalances(typed.store_id);
  const source = funds.find(({ id }) => id === typed.from_fund_id) ?? funds[0];
  const targets = funds.filter((fund) => fund !== source && fund.status === 1);
  const target =
    targets.find(({ id }) => id === typed.to_fund_id) ??
    targets.find(({ kind, is_default }) => is_default && kind !== source?.kind);
  const drawing = { ...typed, from: source?.kind ?? typed.from, fund: source };
  const ends = { from: drawing.from, from_fund_id: source?.id, to_fund_id: target?.id };
  const picking = (name: 'from_fund_id' | 'to_fund_id') => ({
    label: translate(`fields.${name}`),
    id: ends[name],
    pick: (id: number) => editor.form.setValue(name, id, { shouldDirty: true }),
  });

  const save = editor.submit(
    (values, idempotencyKey) =>
      dataProvider.act('/abilities/move', {
        body: { ...values, ...ends, value: values.value ?? 0 },
        idempotencyKey,
      }),
    onClose,
  );
  const { submit, question } = useAskFirst(editor, save, async (values) => {
    const { data } = await dataProvider.read('/abilities/ability-report', { query: fundQuery(drawing) });
    const available = availableIn(data, drawing);
    const short = (values.value ?? 0) - available;
    if (short <= 0) return null;
    return {
      title: translate('vouchers.fund_move.below_zero'),
      message: translate('vouchers.fund_move.question', {
        balance: formatMoney(available),
        short: formatMoney(short),
      }),
      confirmLabel: translate('vouchers.fund_move.anyway'),
    };
  });

  const totals = useApiQuery('/abilities/ability-report', { query: fundQuery(drawing) }).data?.data;
  const balance = totals && availableIn(totals, drawing);
  return (
    <FormDialog
      title={translate('vouchers.fund_move.name')}
      size="small"
      resource="vouchers"
      onSubmit={submit}
      {...{ editor, onClose }}
    >
      <Stack spacing={2}>
        <StoreInput />
        {source ? (
          <>
            <FundBox {...picking('from_fund_id')} funds={funds} />
            <FundBox {...picking('to_fund_id')} funds={targets} />
          </>
        ) : (
          <ToggleInput name="from" choices={DIRECTIONS} />
        )}
        <MoneyInput name="value" required min={1} autoFocus end="VNĐ" />
        {balance !== undefined && (
          <Stack role="status" spacing={0.5}>
            <Figure
              label={source?.name ?? translate(`vouchers.fund_move.balance.${typed.from}`)}
              amount={balance}
            />
            <Figure label={translate('vouchers.fund_move.left')} amount={balance - (typed.value || 0)} />
          </Stack>
        )}
        <DateInput name="date" helperText={translate('vouchers.date_hint')} />
        <TextInput name="note" multiline />
      </Stack>
      {question}
    </FormDialog>
  );
}

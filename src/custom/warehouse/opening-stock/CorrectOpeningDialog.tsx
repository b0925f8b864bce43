import { Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { UseFormReturn } from 'react-hook-form';
import { today, type Day } from '../../../../domain/dates';
import { UNNAMED_LOT, type LotName } from '../../../../domain/lots';
import { formatMoney, type Dong } from '../../../../domain/money';
import { amountOf, formatQuantity, pricePerUnit, toMilli } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { useApiQuery } from '../../../providers/useApi';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput, QuantityInput, TextInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { FieldGrid, WideField } from '../../../ui/Section';
import { useFieldLabel } from '../../../ui/useFieldLabel';
import { useCountedQuestion } from '../../../editor/frame/useCountedQuestion';

export type Product = Pick<Schemas['InOutRow'], 'id' | 'store_id' | 'name' | 'unit'>;

export interface Opening {
  quantity: number;
  stock_value: Dong;
}

interface Values {
  details: [Opening & LotName];
  unit_cost: Dong | null;
  date: Day;
  note: string;
}

function unitCostOf({ quantity, stock_value }: Opening): Dong | null {
  return quantity > 0 && Number.isFinite(stock_value) ? pricePerUnit(stock_value, toMilli(quantity)) : null;
}

/** The value follows the quantity and the unit cost, and a typed value gives the unit cost. */
function useLinkedFigures({ watch, getValues, setValue }: UseFormReturn<Values>): void {
  useEffect(
    () =>
      watch((_, { name, type }) => {
        if (type !== 'change') return;
        const [line, cost] = getValues(['details.0', 'unit_cost']);
        if (name === 'details.0.stock_value') setValue('unit_cost', unitCostOf(line));
        const isFactor = name === 'details.0.quantity' || name === 'unit_cost';
        if (!isFactor || cost === null || !Number.isSafeInteger(Math.round(line.quantity * cost))) return;
        setValue('details.0.stock_value', amountOf(toMilli(line.quantity), cost), { shouldValidate: true });
      }).unsubscribe,
    [watch, getValues, setValue],
  );
}

interface CorrectOpeningDialogProps {
  product: Product;
  standing: Opening;
  onClose: () => void;
}

export function CorrectOpeningDialog({ product, standing, onClose }: CorrectOpeningDialogProps): ReactNode {
  const translate = useTranslate();
  const labelOf = useFieldLabel('opening_stock');
  const editor = useEditor<Values>({
    defaultValues: {
      details: [{ ...standing, ...UNNAMED_LOT }],
      unit_cost: unitCostOf(standing),
      date: today(),
      note: '',
    },
    draft: `opening_stock.${product.id}`,
  });
  useLinkedFigures(editor.form);
  const goods = useApiQuery('/inventory/products', {
    query: { store_id: product.store_id, ids: [product.id] },
  }).data?.data[0];
  const { send, question, withoutQuestion } = useCountedQuestion();
  const save = editor.submit(
    ({ details: [line], date, note }, idempotencyKey) =>
      send((counted) =>
        dataProvider.act('/opening-stock', {
          body: {
            store_id: product.store_id,
            date,
            note,
            details: [{ ...line, product_id: product.id }],
            ...counted,
          },
          idempotencyKey,
        }),
      ),
    onClose,
  );
  const former = (figure: string): string => translate('resources.opening_stock.standing', { figure });

  return (
    <FormDialog
      title={translate('resources.opening_stock.correct')}
      resource="opening_stock"
      onSubmit={save}
      editor={withoutQuestion(editor)}
      onClose={onClose}
    >
      <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>{product.name}</Typography>
      <Typography color="textSecondary" sx={{ mb: 2.5 }}>
        {translate('resources.opening_stock.correct_hint')}
      </Typography>
      <FieldGrid>
        {question && <WideField>{question}</WideField>}
        <QuantityInput
          name="details.0.quantity"
          label={labelOf('quantity')}
          helperText={former(formatQuantity(standing.quantity))}
          end={product.unit}
          unit={product.unit}
          required
          autoFocus
        />
        <MoneyInput name="unit_cost" end="VNĐ" />
        <MoneyInput
          name="details.0.stock_value"
          label={labelOf('stock_value')}
          helperText={former(formatMoney(standing.stock_value))}
          end="VNĐ"
          required
        />
        <DateInput name="date" required />
        {Boolean(goods?.tracks_lots) && (
          <>
            <TextInput name="details.0.lot" label={labelOf('lot')} />
            <DateInput name="details.0.expires_on" label={labelOf('expires_on')} />
          </>
        )}
        <WideField>
          <TextInput name="note" multiline required />
        </WideField>
      </FieldGrid>
    </FormDialog>
  );
}

import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { formatDay, today, type Day } from '../../../../domain/dates';
import { errorMessage } from '../../../providers/apiError';
import { dataProvider } from '../../../providers/dataProvider';
import { useApiQuery } from '../../../providers/useApi';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { CheckInput, QuantityInput, SelectInput, TextInput } from '../../../ui/form/inputs';
import { PickerInput, StoreInput } from '../../../ui/form/PickerInput';
import { useEditor } from '../../../ui/form/useEditor';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { FieldGrid, WideField } from '../../../ui/Section';
import { stockText } from '../../../ui/StockQuantity';
import { useListedStore } from '../../../ui/shownStore';
import { soldLineOf, unreturned } from '../returns/soldLine';
import { SOLD_ORDERS } from '../returns/soldOrders';

interface TicketValues {
  store_id: number;
  order_id: number | null;
  order_detail_id: number | null;
  quantity: number | null;
  /** Until one is chosen, the unit that was sold. */
  unit: string | null;
  serial_number: string;
  problem: string;
  date: Day | null;
  out_of_warranty: boolean;
}

/** Whether the warranty covers the goods on the day that they come in. */
function Cover({ until, date }: { until: Day | null; date: Day }): ReactNode {
  const translate = useTranslate();
  const isCovered = until !== null && date <= until;
  const verdict = until === null ? 'no_cover' : isCovered ? 'covered' : 'cover_over';
  return (
    <WideField>
      <Alert severity={isCovered ? 'success' : 'warning'} role="status">
        {translate(`resources.warranty.${verdict}`, { date: until && formatDay(until) })}
      </Alert>
      {!isCovered && <CheckInput name="out_of_warranty" />}
    </WideField>
  );
}

export function NewTicketDialog({ onClose }: { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const navigate = useNavigate();
  const store_id = useListedStore();
  const editor = useEditor<TicketValues>({
    defaultValues: {
      store_id,
      order_id: null,
      order_detail_id: null,
      quantity: 1,
      unit: null,
      serial_number: '',
      problem: '',
      date: today(),
      out_of_warranty: false,
    },
    draft: 'warranty.new',
  });
  const { control, setValue } = editor.form;
  const [orderId, lineId, unitName, date] = useWatch({
    control,
    name: ['order_id', 'order_detail_id', 'unit', 'date'],
  });
  const order = useApiQuery('/warranty_refund/order/{id}', {
    path: { id: orderId ?? 0 },
    enabled: orderId !== null,
  });
  const sold = order.data?.data.details ?? [];
  const line = sold.find(({ id }) => id === lineId);
  const unit = line?.units.find(({ name }) => name === unitName) ?? line?.units[0];

  const save = editor.submit(
    ({ order_detail_id, quantity, ...rest }, idempotencyKey) =>
      dataProvider.act('/warranty', {
        body: { ...rest, order_detail_id: order_detail_id ?? 0, quantity: quantity ?? 0, unit: unit?.name },
        idempotencyKey,
      }),
    ({ data }) => void navigate(`/warehouse/warranty/detail/${data.id}`),
  );

  return (
    <FormDialog
      title={translate('resources.warranty.create')}
      resource="warranty"
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <FieldGrid>
        <StoreInput readOnly={orderId !== null} />
        <WideField>
          <PickerInput
            {...SOLD_ORDERS}
            name="order_id"
            required
            autoFocus
            onPick={() => setValue('order_detail_id', null)}
          />
        </WideField>
        <WideField>
          <SelectInput
            name="order_detail_id"
            required
            helperText={order.error ? errorMessage(order.error) : undefined}
            choices={sold.map((each) => ({
              value: each.id,
              label: `${each.inventory_name} · ${stockText(each.quantity, each)}`,
            }))}
          />
        </WideField>
        {line && <Cover until={line.covered_until} date={date ?? today()} />}
        <QuantityInput
          name="quantity"
          required
          min={0.001}
          max={line && unit && unreturned(soldLineOf(line), unit.factor)}
          unit={unit?.name}
          end={unit?.name}
        />
        {line && unit && line.units.length > 1 && (
          <SelectBox
            required
            label={translate('lines.columns.unit')}
            value={unit.name}
            choices={line.units.map(({ name }) => ({ value: name, label: name }))}
            onChange={(name) => setValue('unit', String(name), { shouldDirty: true })}
          />
        )}
        <DateInput name="date" />
        <WideField>
          <TextInput name="serial_number" />
        </WideField>
        <WideField>
          <TextInput name="problem" required multiline />
        </WideField>
      </FieldGrid>
    </FormDialog>
  );
}

import { Alert, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useNotify, useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { errorMessage } from '../../../providers/apiError';
import { dataProvider } from '../../../providers/dataProvider';
import { useApiQuery } from '../../../providers/useApi';
import { followTask } from '../../../providers/tasks';
import { choicesOf, ROUNDING_CHOICES, VAT_CHOICES } from '../../../ui/choices';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput, QuantityInput, SelectInput } from '../../../ui/form/inputs';
import { StoreInput } from '../../../ui/form/PickerInput';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { useEditor } from '../../../ui/form/useEditor';
import { FieldGrid } from '../../../ui/Section';
import { useListedStore } from '../../../ui/shownStore';
import { PricePreview } from './PricePreview';
import { isPast, mostPercent, termsOf, WAYS, type ChangeValues, type Target } from './terms';

const TEXTS = 'resources.price_changes';
const WAY_CHOICES = choicesOf(`${TEXTS}.ways`, WAYS);

/** Says how many products the change reaches before it is made. */
function Reach({ target: { ids, filter } }: { target: Target }): ReactNode {
  const translate = useTranslate();
  const store_id = useWatch<ChangeValues, 'store_id'>({ name: 'store_id' });
  const { data, error } = useApiQuery('/products', {
    query: { ...filter, store_id, per_page: 1 },
    enabled: !ids,
  });
  if (ids)
    return <Alert severity="info">{translate(`${TEXTS}.reach_selected`, { smart_count: ids.length })}</Alert>;
  if (error) return <Alert severity="error">{errorMessage(error)}</Alert>;
  return (
    <Alert severity="warning">
      {data
        ? translate(`${TEXTS}.reach_matching`, { smart_count: data.meta.total })
        : translate('messages.loading')}
    </Alert>
  );
}

function Terms(): ReactNode {
  const translate = useTranslate();
  const way = useWatch<ChangeValues, 'way'>({ name: 'way' });
  if (way === 'vat')
    return <SelectInput name="vat" label={translate(`${TEXTS}.new_vat`)} choices={VAT_CHOICES} required />;
  if (way === 'price') {
    return (
      <MoneyInput
        name="price"
        label={translate(`${TEXTS}.new_price`)}
        helperText={translate(`${TEXTS}.price_hint`)}
        required
      />
    );
  }
  return (
    <>
      <QuantityInput
        name="percent"
        end="%"
        helperText={translate(`${TEXTS}.percent_hint`)}
        required
        min={0.01}
        max={mostPercent(way)}
      />
      <SelectInput name="round_to" choices={ROUNDING_CHOICES} />
    </>
  );
}

export function PriceChangeDialog({
  target,
  onDone,
  onClose,
}: {
  target: Target;
  onDone?: () => void;
  onClose: () => void;
}): ReactNode {
  const translate = useTranslate();
  const notify = useNotify();
  const store_id = useListedStore();
  const { ids, filter } = target;
  const editor = useEditor<ChangeValues>({
    defaultValues: {
      store_id,
      way: filter?.vat === undefined ? 'raise' : 'vat',
      percent: null,
      round_to: 100,
      price: null,
      vat: null,
      date: null,
    },
    quiet: true,
  });
  const save = editor.submit(
    (values, idempotencyKey) => {
      const chosen = ids ? { ids } : { filter, store_id: values.store_id };
      return followTask(
        dataProvider.act('/price-changes', { body: { ...chosen, ...termsOf(values) }, idempotencyKey }),
      );
    },
    ({ data: { count, is_scheduled } }) => {
      notify(`${TEXTS}.${is_scheduled ? 'scheduled' : 'applied'}`, {
        type: 'success',
        messageArgs: { smart_count: count },
      });
      onClose();
      onDone?.();
    },
  );

  return (
    <FormDialog
      {...{ editor, onClose }}
      title={translate(`${TEXTS}.change`)}
      resource="price_changes"
      submitLabel={translate(`${TEXTS}.apply`)}
      onSubmit={save}
    >
      <Stack spacing={2.5}>
        <Reach target={target} />
        <ToggleInput name="way" choices={WAY_CHOICES} />
        <FieldGrid>
          <Terms />
          <DateInput
            name="date"
            validate={(date) => (isPast(date) ? 'resources.price_changes.past_date' : undefined)}
            helperText={translate(`${TEXTS}.date_hint`)}
          />
          {filter && <StoreInput />}
        </FieldGrid>
        <PricePreview target={target} />
      </Stack>
    </FormDialog>
  );
}

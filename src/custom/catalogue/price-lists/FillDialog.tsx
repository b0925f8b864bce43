import { Alert, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext, useNotify, useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { ROUNDINGS } from '../../../../domain/price-changes';
import { formatQuantity } from '../../../../domain/quantity';
import { dataProvider } from '../../../providers/dataProvider';
import { choicesOf, ROUNDING_CHOICES } from '../../../ui/choices';
import { FormDialog } from '../../../ui/form/FormDialog';
import { CheckInput, QuantityInput, SelectInput } from '../../../ui/form/inputs';
import { PickerInput } from '../../../ui/form/PickerInput';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { useEditor } from '../../../ui/form/useEditor';
import { FieldGrid } from '../../../ui/Section';
import { mostPercent } from '../price-changes/terms';
import type { PriceList } from './cells';

const WAYS = ['lower', 'raise'] as const;

interface FillValues {
  store_id: number;
  from_list_id: number | null;
  way: (typeof WAYS)[number];
  percent: number | null;
  round_to: (typeof ROUNDINGS)[number];
  replaces: boolean;
}

/** Prices every product that the grid's filters match. */
export function FillDialog({ list, onClose }: { list: PriceList; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const notify = useNotify();
  const { filterValues: filter, total = 0 } = useListContext();
  const editor = useEditor<FillValues>({
    defaultValues: {
      store_id: list.store_id,
      from_list_id: null,
      way: 'lower',
      percent: null,
      round_to: 100,
      replaces: false,
    },
    quiet: true,
  });
  const [way, source] = useWatch({ control: editor.form.control, name: ['way', 'from_list_id'] });
  const fill = editor.submit(
    ({ percent, round_to, ...values }, idempotencyKey) => {
      const change = percent ? { percent: way === 'lower' ? -percent : percent, round_to } : {};
      const body = { ...values, ...change, filter };
      return dataProvider.act('/price-lists/{id}/fill', { path: { id: list.id }, body, idempotencyKey });
    },
    ({ data: { count } }) => {
      notify('price_grid.fill.done', {
        type: count > 0 ? 'success' : 'warning',
        messageArgs: { total: formatQuantity(count) },
      });
      onClose();
    },
  );
  return (
    <FormDialog
      {...{ editor, onClose }}
      title={translate('price_grid.fill.name')}
      resource="price_changes"
      submitLabel={translate('resources.price_changes.apply')}
      onSubmit={fill}
    >
      <Stack spacing={2.5}>
        <Alert severity="info" role="note">
          {translate('price_grid.fill.reach', { total: formatQuantity(total) })}
        </Alert>
        <PickerInput
          name="from_list_id"
          source="/common/get-price-list-options"
          helperText={translate('price_grid.fill.source_hint')}
        />
        <ToggleInput name="way" choices={choicesOf('resources.price_changes.ways', WAYS)} />
        <FieldGrid>
          <QuantityInput name="percent" end="%" max={mostPercent(way)} autoFocus />
          <SelectInput name="round_to" choices={ROUNDING_CHOICES} />
        </FieldGrid>
        {source !== list.id && <CheckInput name="replaces" label={translate('price_grid.fill.replaces')} />}
      </Stack>
    </FormDialog>
  );
}

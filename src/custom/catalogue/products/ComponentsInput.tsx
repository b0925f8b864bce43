import { Typography } from '@mui/material';
import { use, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { combosPossible } from '../../../../domain/combos';
import { formatMoney } from '../../../../domain/money';
import { amountOf, formatQuantity, toMilli } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import { FormScopeContext } from '../../../ui/form/EditorForm';
import { QuantityInput } from '../../../ui/form/inputs';
import { PickerBox, type OptionOf } from '../../../ui/inputs/PickerBox';
import { stockText } from '../../../ui/StockQuantity';
import { PartRow } from './PartRow';

type Component = Schemas['Product']['components'][number];
type Candidate = OptionOf<'/common/get-product-options'>;
type Values = Pick<Schemas['Product'], 'store_id' | 'components'>;

/** What the parts would cost one by one, and how many combos their stock allows. */
function Outcome({ components }: { components: Component[] }): ReactNode {
  const translate = useTranslate();
  const parts = components
    .filter(({ quantity }) => quantity > 0)
    .map((part) => ({
      ...part,
      quantity: toMilli(part.quantity),
      stock_quantity: toMilli(part.stock_quantity),
    }));
  if (parts.length === 0) return null;
  const total = formatMoney(parts.reduce((sum, { quantity, price }) => sum + amountOf(quantity, price), 0));
  const possible = combosPossible(parts);
  return (
    <Typography role="status" sx={{ mt: 2, fontWeight: 600 }}>
      {translate('resources.products.combo.apart', { total })}{' '}
      {possible !== null &&
        translate('resources.products.combo.possible', { count: formatQuantity(possible) })}
    </Typography>
  );
}

/** The goods and services in one combo. */
export function ComponentsInput(): ReactNode {
  const translate = useTranslate();
  const { readOnly } = use(FormScopeContext);
  const { setFocus, formState } = useFormContext<Values>();
  const [store_id, components] = useWatch<Values, ['store_id', 'components']>({
    name: ['store_id', 'components'],
  });
  const { fields, append, remove } = useFieldArray<Values>({
    name: 'components',
    rules: { required: translate('resources.products.combo.no_parts') },
  });

  function describe(part: Candidate | Component): string {
    const stock = part.kind === 'goods' && stockText(part.stock_quantity, part);
    const inStock = stock && translate('resources.products.combo.in_stock', { stock });
    return [part.code, formatMoney(part.price), inStock].filter(Boolean).join(' · ');
  }

  function add({ id, code, name, kind, unit, price, stock_quantity }: Candidate): void {
    const index = components.findIndex(({ product_id }) => product_id === id);
    if (index >= 0) return setFocus(`components.${index}.quantity`);
    append({
      product_id: id,
      code,
      name,
      kind,
      unit,
      price,
      stock_quantity,
      expired_quantity: 0,
      status: 1,
      quantity: 1,
    });
  }

  return (
    <>
      {fields.map((part, index) => (
        <PartRow
          key={part.id}
          label={part.name}
          columns={{ xs: '1fr 124px', sm: '1fr 180px' }}
          onRemove={() => remove(index)}
        >
          <div>
            <Typography sx={{ fontWeight: 600 }}>{part.name}</Typography>
            <Typography variant="body2" color="textSecondary">
              {describe(part)}
            </Typography>
          </div>
          <QuantityInput
            name={`components.${index}.quantity`}
            label={translate('fields.quantity')}
            end={part.unit}
            unit={part.unit}
            required
            min={0.001}
          />
        </PartRow>
      ))}
      {!readOnly && (
        <PickerBox
          // A new box forgets what was typed for the last part.
          key={fields.length}
          source="/common/get-product-options"
          query={{ store_id, kind: 'simple' }}
          label={translate('resources.products.combo.add_part')}
          error={formState.errors.components?.root?.message}
          describe={describe}
          value={null}
          onChange={() => undefined}
          onPick={(candidate) => candidate && add(candidate)}
        />
      )}
      <Outcome components={components} />
    </>
  );
}

import Add from '@mui/icons-material/Add';
import { Button, Typography } from '@mui/material';
import { use, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFieldArray, useWatch } from 'react-hook-form';
import { formatMoney } from '../../../../domain/money';
import { defaultPrice } from '../../../../domain/pricing';
import { toMilli } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { FormScopeContext } from '../../../ui/form/EditorForm';
import { MoneyInput, QuantityInput, TextInput } from '../../../ui/form/inputs';
import { NamedInput } from '../../../ui/form/NamedInput';
import { PartRow } from './PartRow';
import { UnitInput } from './UnitInput';

const NEW_UNIT = { name: '', factor: null, price: null, barcode: null };

function AltUnit({ index, onRemove }: { index: number; onRemove: () => void }): ReactNode {
  const translate = useTranslate();
  const word = (key: string, values?: object): string => translate(`resources.products.units.${key}`, values);
  const at = `alt_units.${index}`;
  const [baseUnit, price, factor] = useWatch({ name: ['unit', 'price', `${at}.factor`] });
  const hasContainers = useAccess().has('containers');
  const isPriced = Number.isFinite(price) && Number.isFinite(factor);
  const unpriced = isPriced && formatMoney(defaultPrice({ price, factor: toMilli(factor) }));
  return (
    <PartRow
      label={word('row', { number: index + 1 })}
      columns={{ xs: '3fr 4fr', sm: 'repeat(4, 1fr)' }}
      onRemove={onRemove}
    >
      <UnitInput name={`${at}.name`} label={word('name')} />
      <QuantityInput
        name={`${at}.factor`}
        label={word('factor')}
        end={baseUnit}
        unit={baseUnit}
        required
        min={0.001}
      />
      <MoneyInput
        name={`${at}.price`}
        label={translate('resources.products.fields.price')}
        helperText={unpriced ? word('price_hint', { price: unpriced }) : undefined}
      />
      <TextInput name={`${at}.barcode`} label={translate('fields.barcode')} />
      {hasContainers && (
        <NamedInput
          name={`${at}.container_id`}
          source="/containers"
          sx={{ gridColumn: 'span 2' }}
          label={translate('fields.container_id')}
        />
      )}
    </PartRow>
  );
}

/** The other units in which a product is bought and sold. */
export function AltUnitsInput(): ReactNode {
  const translate = useTranslate();
  const { readOnly } = use(FormScopeContext);
  const { fields, append, remove } = useFieldArray({ name: 'alt_units' });
  return (
    <>
      {fields.length === 0 && (
        <Typography color="textSecondary" sx={{ mb: 1.5 }}>
          {translate('resources.products.units.empty')}
        </Typography>
      )}
      {fields.map(({ id }, index) => (
        <AltUnit key={id} index={index} onRemove={() => remove(index)} />
      ))}
      {!readOnly && (
        <Button
          variant="outlined"
          startIcon={<Add />}
          onClick={() => append(NEW_UNIT)}
          sx={{ mb: fields.length > 0 ? 1 : 0 }}
        >
          {translate('resources.products.units.add')}
        </Button>
      )}
    </>
  );
}

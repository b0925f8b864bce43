import { Box } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { LIMITS } from '../../../../domain/limits';
import { fromMilli, multiplyQuantity, toMilli } from '../../../../domain/quantity';
import type { CustomInputProps } from '../../../schema/fields';
import { useField } from '../../../ui/form/useField';
import { QuantityBox } from '../../../ui/inputs/NumberBox';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { sharedUnits } from './terms';
import { useTerms } from './useTerms';

/** Holds base units, and is typed in any unit that its products share. */
export function CountedInput({ name }: CustomInputProps): ReactNode {
  const translate = useTranslate();
  const { products, gift_product: gift } = useTerms();
  const isOptional = name === 'min_quantity';
  const rules = { name, required: !isOptional, min: isOptional ? 0 : 0.001, max: LIMITS.quantity };
  const { value, onChange, ...box } = useField<number | null>(rules);
  const shared = sharedUnits(name === 'gift_quantity' ? (gift ? [gift] : []) : products, translate);
  const base = { name: shared.unit, factor: 1 };
  const units = [base, ...shared.alt_units];

  const [chosen, choose] = useState<string>();
  const named = (wanted: unknown): typeof base | undefined => units.find((unit) => unit.name === wanted);
  const fitting = value
    ? units.findLast(({ factor }) => toMilli(value) % toMilli(factor) === 0)
    : named(shared.sale_unit);
  const unit = named(chosen) ?? fitting ?? base;
  const shown = value && fromMilli(toMilli(value / unit.factor));

  function set(quantity: number | null, { name: unitName, factor }: typeof base): void {
    choose(unitName);
    onChange(quantity && fromMilli(multiplyQuantity(toMilli(quantity), toMilli(factor))));
  }
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '3fr 2fr', gap: 1, alignItems: 'start' }}>
      <QuantityBox {...box} unit={unit.name} value={shown} onChange={(quantity) => set(quantity, unit)} />
      <SelectBox
        ariaLabel={`${translate('fields.unit')}: ${box.label}`}
        choices={units.map((own) => ({ value: own.name, label: own.name }))}
        readOnly={box.readOnly || units.length < 2}
        value={unit.name}
        onChange={(next) => set(shown, named(next) ?? base)}
      />
    </Box>
  );
}

import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { fromMilli, multiplyQuantity, toMilli } from '../../../../domain/quantity';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput, QuantityInput, SelectInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { FieldGrid } from '../../../ui/Section';
import type { Place, Product } from './edits';

interface BreakDialogProps {
  product: Product;
  onAdd: (place: Place, price: number | null) => void;
  onClose: () => void;
}

export function BreakDialog({ product, onAdd, onClose }: BreakDialogProps): ReactNode {
  const translate = useTranslate();
  const editor = useEditor<{ unit: string; min_quantity: number | null; price: number | null }>({
    defaultValues: { unit: product.sale_unit ?? product.unit, min_quantity: null, price: null },
    quiet: true,
  });
  const unit = useWatch({ control: editor.form.control, name: 'unit' });
  const factor = product.units.find(({ name }) => name === unit)?.factor ?? 1;
  const add = editor.submit(async ({ min_quantity, price }) => {
    const inBaseUnits = multiplyQuantity(toMilli(min_quantity ?? 0), toMilli(factor));
    onAdd({ unit, min_quantity: fromMilli(inBaseUnits) }, price);
  }, onClose);
  return (
    <FormDialog
      {...{ editor, onClose }}
      title={product.name}
      size="small"
      submitLabel={translate('price_grid.add_break')}
      onSubmit={add}
    >
      <FieldGrid>
        <SelectInput name="unit" choices={product.units.map(({ name }) => ({ value: name, label: name }))} />
        <QuantityInput name="min_quantity" unit={unit} end={unit} required min={0.001} autoFocus />
        <MoneyInput name="price" end={`/ ${unit}`} required />
      </FieldGrid>
    </FormDialog>
  );
}

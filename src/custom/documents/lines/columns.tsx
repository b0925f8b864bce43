import type { ReactNode } from 'react';
import { formatQuantity } from '../../../../domain/quantity';
import { QuantityBox } from '../../../ui/inputs/NumberBox';
import { CellSelect } from './CellSelect';
import { unitNamed, unitsOf } from './line';
import { QuantityStepper } from './QuantityStepper';
import type { CellProps, Line, LineColumn, Product, ProductUnit } from './types';

function QuantityCell({ line, change, input, readOnly, isCard }: CellProps<Line>): ReactNode {
  if (readOnly) return formatQuantity(line.quantity ?? 0);
  const Input = isCard ? QuantityStepper : QuantityBox;
  return <Input {...input} value={line.quantity} onChange={(quantity) => change({ quantity })} />;
}

export const quantityColumn: LineColumn<Line> = {
  name: 'quantity',
  width: 74,
  align: 'right',
  Cell: QuantityCell,
};

/** `follow` gives what else changes with the unit, such as the price. */
export function unitColumn<L extends Line, P extends Product>(
  follow: (line: L, product: P, unit: ProductUnit) => Partial<L>,
): LineColumn<L, P> {
  function UnitCell({ line, product, change, input, readOnly }: CellProps<L, P>): ReactNode {
    if (readOnly) return line.unit;
    const offered = product ? unitsOf(product).map(({ name }) => name) : [];
    const names = offered.includes(line.unit) ? offered : [line.unit, ...offered];

    function setUnit(name: string): void {
      if (!product) return;
      const unit = unitNamed(product, name);
      change({ ...follow(line, product, unit), unit: unit.name, factor: unit.factor });
    }
    const choices = names.map((name) => ({ value: name, label: name }));
    return <CellSelect {...input} value={line.unit} choices={choices} onChange={setUnit} />;
  }
  return { name: 'unit', width: 88, Cell: UnitCell };
}

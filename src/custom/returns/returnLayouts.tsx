import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { scale } from '../../../domain/arithmetic';
import { formatMoney } from '../../../domain/money';
import { defaultPrice } from '../../../domain/pricing';
import { formatQuantity, toMilli } from '../../../domain/quantity';
import { QuantityBox } from '../../ui/inputs/NumberBox';
import { StatusChip } from '../../ui/StatusChip';
import { CellSelect } from '../documents/lines/CellSelect';
import { quantityColumn, unitColumn } from '../documents/lines/columns';
import { newLine } from '../documents/lines/line';
import type { CellProps, LineColumn, LineLayout, ProductUnit } from '../documents/lines/types';
import { priceColumn, subTotalColumn, vatColumn } from '../documents/pricing/priceColumns';
import { isPrice, priceFor } from '../documents/pricing/pricedLine';
import type { Goods } from '../stock/goods';
import { shareOf, type ReturnLine } from './returnLine';

type Column = LineColumn<ReturnLine, Goods>;
type Layout = LineLayout<ReturnLine, Goods>;

function ConditionCell({ line, change, input, readOnly }: CellProps<ReturnLine, Goods>): ReactNode {
  const translate = useTranslate();
  const value = line.restock ? 'fit' : 'damaged';
  const labelOf = (name: string): string => translate(`lines.columns.${name}`);
  if (readOnly) return <StatusChip label={labelOf(value)} tone={line.restock ? 'success' : 'error'} />;
  const choices = ['fit', 'damaged'].map((name) => ({ value: name, label: labelOf(name) }));
  return (
    <CellSelect {...input} {...{ value, choices }} onChange={(name) => change({ restock: name === 'fit' })} />
  );
}

const condition: Column = { name: 'condition', width: 116, Cell: ConditionCell };

const unit = unitColumn<ReturnLine, Goods>(({ unit_price: price, factor }, _, next) => ({
  unit_price: isPrice(price) ? priceFor({ price, factor }, next.factor) : null,
}));

const credit: Column = {
  name: 'credit',
  width: 104,
  align: 'right',
  isFigure: true,
  Cell({ line }) {
    const { net, tax } = shareOf(line);
    return <b>{formatMoney(line.credit ?? net + tax)}</b>;
  },
};

function soldColumn(name: string, field: 'quantity' | 'returned_quantity' | 'returnable_quantity'): Column {
  return { name, width: 70, align: 'right', Cell: ({ line }) => formatQuantity(line.sale?.[field] ?? 0) };
}

function returningColumn(name: string, field: 'quantity' | 'damaged'): Column {
  return {
    name,
    width: 88,
    align: 'right',
    Cell: ({ line, change, input }) => (
      <QuantityBox {...input} value={line[field] ?? null} onChange={(next) => change({ [field]: next })} />
    ),
  };
}

export const RETURN_LAYOUTS: Record<'ofOrder' | 'withVat' | 'withoutVat' | 'saved', Layout> = {
  ofOrder: {
    columns: [
      { name: 'unit', width: 60, Cell: ({ line }) => line.unit },
      soldColumn('sold', 'quantity'),
      soldColumn('returned', 'returned_quantity'),
      soldColumn('returnable', 'returnable_quantity'),
      returningColumn('fit', 'quantity'),
      returningColumn('damaged', 'damaged'),
      credit,
    ],
  },
  withVat: { columns: [condition, unit, quantityColumn, priceColumn, vatColumn, subTotalColumn] },
  withoutVat: { columns: [condition, unit, quantityColumn, priceColumn, subTotalColumn] },
  saved: { columns: [condition, unit, quantityColumn, credit] },
};

export function looseLine(goods: Goods, unitSold: ProductUnit, pricesIncludeVat: boolean): ReturnLine {
  const listed = defaultPrice({
    price: goods.price,
    factor: toMilli(unitSold.factor),
    unitPrice: unitSold.price,
  });
  // A return's price is always before VAT.
  const price = pricesIncludeVat ? scale(listed, 100, 100 + Math.max(goods.vat, 0)) : listed;
  return {
    ...newLine(goods, unitSold),
    unit_price: price,
    reference_price: price,
    vat: goods.vat,
    restock: true,
  };
}

import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { measure, type Micro, restOf, type Sale } from '../../../../domain/returns';
import { QuantityBox } from '../../../ui/inputs/NumberBox';
import { StatusChip } from '../../../ui/StatusChip';
import { CellSelect } from '../../../editor/lines/CellSelect';
import { quantityColumn, unitColumn } from '../../../editor/lines/columns';
import type { CellProps, LineColumn, LineLayout } from '../../../editor/lineTypes';
import { priceColumn, subTotalColumn, vatColumn } from '../../../editor/pricing/priceColumns';
import type { Goods } from '../../warehouse/stock/goods';
import { CostQuestion } from './CostQuestion';
import { inOtherUnit } from './looseLine';
import { ReturnedLot } from './ReturnedLot';
import { shareOf, type ReturnLine } from './returnLine';
import { figureIn } from './soldLine';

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

const unit = unitColumn<ReturnLine, Goods>(inOtherUnit);

function SoldUnitCell({ line, change, input }: CellProps<ReturnLine, Goods>): ReactNode {
  const units = line.sale?.units ?? [];
  if (units.length < 2) return line.unit;
  function setUnit(name: string): void {
    const chosen = units.find((each) => each.name === name);
    if (chosen) change({ unit: name, factor: chosen.factor });
  }
  const choices = units.map(({ name }) => ({ value: name, label: name }));
  return <CellSelect {...input} value={line.unit} choices={choices} onChange={setUnit} />;
}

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

function soldColumn(name: string, amountOf: (sale: Sale) => Micro): Column {
  return {
    name,
    width: 64,
    align: 'right',
    Cell: ({ line: { sale, factor } }) =>
      sale && (
        <Box
          component="span"
          sx={{ display: 'inline-block', verticalAlign: 'middle', whiteSpace: 'normal', lineHeight: 1.3 }}
        >
          {figureIn(factor, sale, amountOf(sale))}
        </Box>
      ),
  };
}

function returningColumn(name: string, field: 'quantity' | 'damaged'): Column {
  return {
    name,
    width: 76,
    align: 'right',
    Cell: ({ line, change, input }) => (
      <QuantityBox
        {...input}
        unit={line.unit}
        value={line[field] ?? null}
        onChange={(next) => change({ [field]: next })}
      />
    ),
  };
}

export const ORDER_LAYOUT: Layout = {
  columns: [
    { name: 'unit', width: 88, Cell: SoldUnitCell },
    soldColumn('sold', measure),
    soldColumn('returned', (sale) => sale.returned),
    soldColumn('returnable', restOf),
    returningColumn('fit', 'quantity'),
    returningColumn('damaged', 'damaged'),
    credit,
  ],
  Foot: ReturnedLot,
  badgeOf: ({ sale }) => (sale?.exchanged ? 'resources.returns.exchanged' : undefined),
};

export const SAVED_LAYOUT: Layout = { columns: [condition, unit, quantityColumn, credit] };

/** For goods that come back on no order. */
export const LOOSE_LAYOUTS: Record<'withVat' | 'withoutVat', Layout> = {
  withVat: {
    columns: [condition, unit, quantityColumn, priceColumn, vatColumn, subTotalColumn],
    lots: 'in',
    Notes: CostQuestion,
  },
  withoutVat: {
    columns: [condition, unit, quantityColumn, priceColumn, subTotalColumn],
    lots: 'in',
    Notes: CostQuestion,
  },
};

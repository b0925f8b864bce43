import Replay from '@mui/icons-material/Replay';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { IconAction } from '../../ui/IconAction';
import { QuantityBox } from '../../ui/inputs/NumberBox';
import { SignedMoney } from '../../ui/SignedMoney';
import { stockText } from '../../ui/StockQuantity';
import type { CellProps, LineLayout, LineProps } from '../documents/lines/types';
import type { Goods } from '../stock/goods';
import { outcomeOf, startedOver, TALLY, type CountLine } from './countLine';

type CountCell = CellProps<CountLine, Goods>;

function inUnits(quantity: number, { unit, counts }: CountLine): string {
  return stockText(quantity, { unit, alt_units: counts });
}

function Actual({ line, change, input, readOnly }: CountCell): ReactNode {
  const translate = useTranslate();
  if (readOnly)
    return line.quantity === null
      ? translate('resources.check_sheets.uncounted')
      : inUnits(line.quantity, line);
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: '1fr 1fr',
        gap: 0.5,
        '& .MuiInputBase-root': { pr: 1 },
        '&& input': { px: 0.5 },
        '& .MuiInputAdornment-root': { ml: 0 },
      }}
    >
      {line.counts.map(({ name: unit, quantity }) => (
        <QuantityBox
          key={unit}
          {...input}
          ariaLabel={`${input.ariaLabel} (${unit})`}
          end={unit}
          value={quantity}
          onChange={(next) => change(TALLY.write(line, unit, next))}
        />
      ))}
    </Box>
  );
}

function Book({ line, product }: CountCell): ReactNode {
  return inUnits(outcomeOf(line, product).book, line);
}

function Difference({ line, product }: CountCell): ReactNode {
  const translate = useTranslate();
  const { difference } = outcomeOf(line, product);
  if (difference === null) return null;
  if (difference === 0) return translate('resources.check_sheets.agrees');
  return (
    <Box component="b" sx={{ color: difference < 0 ? 'error.main' : 'success.main' }}>
      {difference > 0 && '+'}
      {inUnits(difference, line)}
    </Box>
  );
}

function Value({ line, product }: CountCell): ReactNode {
  const { value } = outcomeOf(line, product);
  return value ? <SignedMoney amount={value} /> : null;
}

/** Explains why the book figure on the line is not the stock on hand. */
function MovedSince({ line, product }: LineProps<CountLine, Goods> & { product: Goods }): ReactNode {
  const translate = useTranslate();
  if (outcomeOf(line, product).book === product.stock_quantity) return null;
  return (
    <span>
      {translate('resources.check_sheets.moved_since', { quantity: inUnits(product.stock_quantity, line) })}
    </span>
  );
}

function Recount({ line, change }: LineProps<CountLine, Goods>): ReactNode {
  const translate = useTranslate();
  return (
    <IconAction
      label={translate('resources.check_sheets.recount', { name: line.name })}
      disabled={line.quantity === null}
      onClick={() => change(startedOver(line))}
    >
      <Replay />
    </IconAction>
  );
}

export const SHEET_LAYOUT: LineLayout<CountLine, Goods> = {
  columns: [
    { name: 'actual', width: 220, align: 'right', Cell: Actual },
    { name: 'book', width: 132, align: 'right', Cell: Book },
    { name: 'difference', width: 76, align: 'right', Cell: Difference },
  ],
  Notes: MovedSince,
  Actions: Recount,
};

export const VALUED_SHEET_LAYOUT: typeof SHEET_LAYOUT = {
  ...SHEET_LAYOUT,
  columns: [
    ...SHEET_LAYOUT.columns,
    { name: 'difference_value', width: 84, align: 'right', isFigure: true, Cell: Value },
  ],
};

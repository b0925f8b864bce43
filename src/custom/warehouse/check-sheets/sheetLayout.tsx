import Replay from '@mui/icons-material/Replay';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { IconAction } from '../../../ui/IconAction';
import { SignedMoney } from '../../../ui/SignedMoney';
import type { CellProps, LineLayout, LineProps } from '../../../editor/lineTypes';
import type { Goods } from '../stock/goods';
import { inUnits, startedOver, TALLY, type CountLine } from './countLine';
import { CountNotes } from './CountNotes';
import { LotCounts } from './LotCounts';
import { UnitCounts } from './UnitCounts';
import { useOutcome } from './useOutcome';

type CountCell = CellProps<CountLine, Goods>;

function Actual({ line, change, input, readOnly }: CountCell): ReactNode {
  const translate = useTranslate();
  if (readOnly || line.lot_counts)
    return line.quantity === null
      ? translate('resources.check_sheets.uncounted')
      : inUnits(line.quantity, line);
  return (
    <UnitCounts
      counts={line.counts}
      input={input}
      onChange={(unit, quantity) => change(TALLY.write(line, unit, quantity))}
    />
  );
}

function Book(cell: CountCell): ReactNode {
  const translate = useTranslate();
  const outcome = useOutcome(cell);
  if (outcome) return inUnits(outcome.book, cell.line);
  return (
    <Box component="span" sx={{ color: 'text.secondary' }}>
      {translate('resources.check_sheets.book_on_saving')}
    </Box>
  );
}

function signed(quantity: number, line: CountLine): string {
  return `${quantity > 0 ? '+' : ''}${inUnits(quantity, line)}`;
}

function Difference(cell: CountCell): ReactNode {
  const { line } = cell;
  const translate = useTranslate();
  const difference = useOutcome(cell)?.difference ?? null;
  if (difference === null) return null;
  return (
    <>
      {difference === 0 ? (
        translate('resources.check_sheets.agrees')
      ) : (
        <Box component="b" sx={{ color: difference < 0 ? 'error.main' : 'success.main' }}>
          {signed(difference, line)}
        </Box>
      )}
      {line.corrections.map(({ code, date, quantity }) => (
        <Box key={code + date} sx={{ color: 'text.secondary', fontSize: '0.75rem', minWidth: 120 }}>
          {translate('resources.check_sheets.corrected_by', { code, quantity: signed(quantity, line) })}
        </Box>
      ))}
    </>
  );
}

function Value(cell: CountCell): ReactNode {
  const value = useOutcome(cell)?.value;
  return value ? <SignedMoney amount={value} /> : null;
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
  Notes: CountNotes,
  Foot: LotCounts,
  Actions: Recount,
};

export const VALUED_SHEET_LAYOUT: typeof SHEET_LAYOUT = {
  ...SHEET_LAYOUT,
  columns: [
    ...SHEET_LAYOUT.columns,
    { name: 'difference_value', width: 84, align: 'right', isFigure: true, Cell: Value },
  ],
};

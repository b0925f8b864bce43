import { Card, Table, TableBody, TableCell, TableRow, Typography } from '@mui/material';
import { alpha, type SxProps, type Theme } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatSpan, type Span } from '../../../domain/comparison';
import { formatMoney } from '../../../domain/money';
import { Change } from '../../ui/charts/Change';
import { MoneyLink } from './MoneyLink';

export interface Figure {
  label: string;
  detail?: string;
  amount: number;
  to?: string;
  /** A `part` belongs to the row above it. */
  level?: 'part' | 'subtotal' | 'total';
}

function styleOf({ level, amount }: Figure): SxProps<Theme> {
  if (level === 'part')
    return { '& > *': { color: 'text.secondary', height: 34 }, '& > th': { pl: { xs: 4, sm: 5 } } };
  if (level === 'subtotal') return { bgcolor: 'action.hover', '& > *': { fontWeight: 650 } };
  if (level !== 'total') return {};
  const tone = amount < 0 ? 'error' : 'primary';
  return ({ palette }) => ({
    bgcolor: alpha(palette[tone].main, 0.08),
    '& > *': { height: 50, fontWeight: 650 },
    '& > td': { color: palette[tone].main, fontSize: '1.0625rem' },
  });
}

interface FigureTableProps {
  title: string;
  rows: Figure[];
  /** The same table for the previous period. More of each signed amount is better. */
  previous?: { span: Span; rows: Figure[] };
}

/** Figures that are read from top to bottom, as in a set of accounts. Without any it shows nothing. */
export function FigureTable({ title, rows, previous }: FigureTableProps): ReactNode {
  const translate = useTranslate();
  if (rows.length === 0) return null;
  const px = { xs: 2, sm: 2.5 };

  function changeOf({ label, detail, amount, level }: Figure): ReactNode {
    // A part's label may come again under another row, with the other sign.
    const isLike = (other: Figure): boolean =>
      other.label === label &&
      other.detail === detail &&
      other.level === level &&
      (other.level !== 'part' || other.amount < 0 === amount < 0);
    const before = previous?.rows.find(isLike)?.amount;
    if (!before) return null;
    // A cost is shown with a minus, but it is its size that rises or falls.
    const sign = amount <= 0 && before < 0 && !level?.endsWith('total') ? -1 : 1;
    return (
      <span title={formatMoney(before)}>
        <Change value={sign * amount} previous={sign * before} good={sign < 0 ? 'down' : 'up'} />
      </span>
    );
  }

  return (
    <Card component="section">
      <Typography variant="h2" sx={{ px, pt: 2, pb: 1 }}>
        {title}
      </Typography>
      {previous && (
        <Typography variant="caption" component="p" color="textSecondary" sx={{ px, mt: -1, pb: 0.5 }}>
          {translate('comparison.period', { period: formatSpan(previous.span) })}
        </Typography>
      )}
      <Table aria-label={title} sx={{ '& tr:last-child > *': { border: 0 } }}>
        <TableBody>
          {rows.map((row, index) => (
            <TableRow key={`${row.label}.${index}`} sx={styleOf(row)}>
              <TableCell component="th" scope="row" sx={{ pl: px, overflowWrap: 'anywhere' }}>
                {row.label}{' '}
                {row.detail && (
                  <Typography
                    variant="caption"
                    color="textSecondary"
                    sx={{ display: { xs: 'block', sm: 'inline' }, ml: { sm: 0.5 } }}
                  >
                    {row.detail}
                  </Typography>
                )}
              </TableCell>
              {previous && (
                <TableCell align="right" sx={{ px: 0 }}>
                  {changeOf(row)}
                </TableCell>
              )}
              <TableCell align="right" sx={{ pr: px }}>
                <MoneyLink amount={row.amount} to={row.to} />
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Card>
  );
}

import { Card, Table, TableBody, TableCell, TableRow, Typography } from '@mui/material';
import { alpha, type SxProps, type Theme } from '@mui/material/styles';
import type { ReactNode } from 'react';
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

/** Figures that are read from top to bottom, as in a set of accounts. Without any it shows nothing. */
export function FigureTable({ title, rows }: { title: string; rows: Figure[] }): ReactNode {
  if (rows.length === 0) return null;
  const px = { xs: 2, sm: 2.5 };
  return (
    <Card component="section">
      <Typography variant="h2" sx={{ px, pt: 2, pb: 1 }}>
        {title}
      </Typography>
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

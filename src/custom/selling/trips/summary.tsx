import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { groupBy } from '../../../../domain/collections';
import { formatQuantity } from '../../../../domain/quantity';
import { StatStrip } from '../../../ui/StatStrip';
import { stockText } from '../../../ui/StockQuantity';
import type { Trip } from './trip';

export function TripFigures({ trip }: { trip: Trip }): ReactNode {
  const translate = useTranslate();
  return (
    <StatStrip
      stats={[
        { label: translate('trips.recorded'), value: `${trip.recorded_count}/${trip.stop_count}` },
        { label: translate('trips.total'), value: trip.total },
        { label: translate('trips.cash'), value: trip.cash, tone: 'success' },
        { label: translate('fields.banking'), value: trip.banking },
      ]}
    />
  );
}

const SETTLED = ['quantity', 'delivered', 'brought_back'] as const;

/** The goods on the truck. Once `isSettled`, each row reads loaded = delivered + brought back, and the empties follow. */
export function LoadTable({ trip, isSettled }: { trip: Trip; isSettled: boolean }): ReactNode {
  const translate = useTranslate();
  const figures = isSettled ? SETTLED : SETTLED.slice(0, 1);
  const empties = groupBy(isSettled ? trip.stops.flatMap((stop) => stop.empties) : [], (one) => one.name);
  return (
    <Table
      size="small"
      aria-label={translate('trips.load')}
      sx={{ '& td, & th': { px: 0.75 }, '& th': { whiteSpace: 'normal' } }}
    >
      <TableHead>
        <TableRow>
          <TableCell>{translate('fields.product_name')}</TableCell>
          {figures.map((figure) => (
            <TableCell key={figure} align="right">
              {translate(`trips.goods.${figure}`)}
            </TableCell>
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {trip.load.map((goods) => (
          <TableRow key={goods.product_id}>
            <TableCell sx={{ overflowWrap: 'anywhere' }}>{goods.name}</TableCell>
            {figures.map((figure) => (
              <TableCell
                key={figure}
                align="right"
                sx={{ fontWeight: figure === 'brought_back' ? 650 : undefined }}
              >
                {goods[figure] > 0 ? stockText(goods[figure], goods) : '–'}
              </TableCell>
            ))}
          </TableRow>
        ))}
        {[...empties].map(([name, own]) => (
          <TableRow key={name}>
            <TableCell colSpan={3}>
              {translate('fields.empties')}: {name}
            </TableCell>
            <TableCell align="right" sx={{ fontWeight: 650 }}>
              {formatQuantity(sumBy(own, (one) => one.quantity))}
            </TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { formatQuantity } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import { StatStrip, type Stat } from '../../../ui/StatStrip';
import { useFieldLabel } from '../../../ui/useFieldLabel';
import { stockText } from '../../../ui/StockQuantity';
import { isBelowMinimum } from './cells';
import { RowActions } from './listActions';
import { StoresOfProduct } from './StockByStore';

/** Each label is the name of a field. Costs are absent without `cost-list`. */
function figuresOf(product: Schemas['Product']): Stat[] {
  const { kind, can_make, unit, stock_quantity, average_cost, stock_value } = product;
  if (can_make !== null) return [{ label: 'can_make', value: `${formatQuantity(can_make)} ${unit}` }];
  if (kind !== 'goods') return [];
  const tone = isBelowMinimum(product) ? 'error' : undefined;
  return [
    { label: 'stock_quantity', value: stockText(stock_quantity, product), tone },
    { label: 'average_cost', value: average_cost },
    { label: 'stock_value', value: stock_value },
  ];
}

export function ProductSummary({ record }: { record: Schemas['Product'] }): ReactNode {
  const label = useFieldLabel('products');
  const stats = figuresOf(record)
    .filter(({ value }) => value !== undefined)
    // The stock beside it may be shown in another unit.
    .map((stat) => ({
      ...stat,
      label: label(stat.label) + (stat.label === 'average_cost' ? ` / ${record.unit}` : ''),
    }));
  return (
    <>
      {stats.length > 0 && (
        <Box sx={{ position: 'relative' }}>
          <StatStrip stats={stats} />
          <Box sx={{ position: 'absolute', bottom: 6, right: 6 }}>
            <RowActions record={record} />
          </Box>
        </Box>
      )}
      <StoresOfProduct product={record} />
    </>
  );
}

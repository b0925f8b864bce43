import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { QuantityBox } from '../../../ui/inputs/NumberBox';
import type { CellProps } from '../../../editor/lineTypes';
import type { UnitCount } from './countLine';

interface UnitCountsProps {
  counts: UnitCount[];
  input: CellProps<never>['input'];
  onChange: (unit: string, quantity: number | null) => void;
}

/** A box for each of a product's units. */
export function UnitCounts({ counts, input, onChange }: UnitCountsProps): ReactNode {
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
      {counts.map(({ name: unit, quantity }) => (
        <QuantityBox
          key={unit}
          {...input}
          ariaLabel={`${input.ariaLabel} (${unit})`}
          end={unit}
          unit={unit}
          value={quantity}
          onChange={(next) => onChange(unit, next)}
        />
      ))}
    </Box>
  );
}

import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { formatSpan, type Span } from '../../../domain/comparison';
import type { List } from '../types';
import { periodOf } from './period';
import { PeriodFilter } from './PeriodFilter';

/** A report's period and the one that it is set against, above the figures that they decide. */
export function ComparedPeriods({ list, held }: { list: List; held: URLSearchParams }): ReactNode {
  const translate = useTranslate();
  const { previous } = (useListContext().meta ?? {}) as { previous?: Span };
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.5, mb: 1.5 }}>
      <PeriodFilter period={periodOf(list, held)} />
      {previous && (
        <Typography variant="body2" color="textSecondary">
          {translate('comparison.versus', { base: formatSpan(previous) })}
        </Typography>
      )}
    </Box>
  );
}

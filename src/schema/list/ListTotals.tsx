import { Box } from '@mui/material';
import { Suspense, type ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import type { Span } from '../../../domain/comparison';
import { useAccess } from '../../providers/access';
import { StatStrip, type Stat } from '../../ui/StatStrip';
import { isVisible, valueAt } from '../fieldRules';
import type { List, Total } from '../types';

function valueOf(total: Total, reply: unknown): Stat['value'] {
  if (reply === undefined) return undefined;
  return 'field' in total ? (valueAt(reply, total.field) as number | undefined) : total.value(reply);
}

/** The server's totals, which cover every matching row and not only this page. One that has no value is left out. */
export function ListTotals({ list: { totals = [], Chart } }: { list: List }): ReactNode {
  const { meta, filter, filterValues } = useListContext();
  const reply = meta as { previous?: Span } | undefined;
  const translate = useTranslate();
  const access = useAccess();
  const stats = totals
    .filter((total) => isVisible('field' in total ? total.field : '', total, access))
    .map((total): Stat => ({
      ...total,
      label: translate(total.label),
      value: valueOf(total, reply),
      previous: total.good && (valueOf(total, reply?.previous) as number | undefined),
      share: reply && total.share?.(reply),
    }))
    .filter(({ value }) => reply === undefined || value !== undefined);
  return (
    stats.length > 0 && (
      <StatStrip stats={stats}>
        <Box sx={{ borderTop: 1, borderColor: 'divider', '&:not(:has(:not(:empty)))': { display: 'none' } }}>
          <Suspense>{Chart && <Chart filters={{ ...filterValues, ...filter }} />}</Suspense>
        </Box>
      </StatStrip>
    )
  );
}

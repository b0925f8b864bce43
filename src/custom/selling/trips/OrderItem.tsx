import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { formatMoney } from '../../../../domain/money';

interface OrderItemProps {
  title: ReactNode;
  /** The second line. Empty parts are left out. */
  facts: (string | null | undefined)[];
  total?: number;
  start?: ReactNode;
  end?: ReactNode;
  children?: ReactNode;
}

export function OrderItems({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Box
      component="ul"
      aria-label={label}
      sx={{ m: 0, p: 0, '& > li + li': { borderTop: 1, borderColor: 'divider' } }}
    >
      {children}
    </Box>
  );
}

/** One order among many in a dialog. */
export function OrderItem({ title, facts, total, start, end, children }: OrderItemProps): ReactNode {
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 0.75 }}>
      {start}
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1 }}>
          <Typography sx={{ fontWeight: 600, '& a': { textDecoration: 'underline' } }}>{title}</Typography>
          {total !== undefined && (
            <Typography sx={{ fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' }}>
              {formatMoney(total)}
            </Typography>
          )}
        </Box>
        <Typography variant="body2" color="textSecondary">
          {facts.filter(Boolean).join(' · ')}
        </Typography>
        {children}
      </Box>
      {end && <Box sx={{ display: 'flex', flexShrink: 0 }}>{end}</Box>}
    </Box>
  );
}

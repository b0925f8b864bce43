import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** A titled card of a page. */
export function Section({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <Card component="section" sx={{ p: { xs: 2, sm: 2.5 } }}>
      {title && (
        <Typography variant="h2" sx={{ mb: 2 }}>
          {title}
        </Typography>
      )}
      {children}
    </Card>
  );
}

/** Lays inputs out in two columns where there is room. */
export function FieldGrid({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, max(220px, 40%)), 1fr))',
      }}
    >
      {children}
    </Box>
  );
}

/** A whole row of a `FieldGrid`. */
export function WideField({ children }: { children: ReactNode }): ReactNode {
  return <Box sx={{ gridColumn: '1 / -1' }}>{children}</Box>;
}

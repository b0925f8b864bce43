import { Paper } from '@mui/material';
import type { ReactNode } from 'react';

/** Keeps an editor's buttons at the foot of a narrow screen. On a phone it runs from edge to edge. */
export function BottomBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper
      data-bottom-bar
      elevation={6}
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 3,
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1,
        mt: 2,
        mx: { xs: -1.5, sm: 0 },
        p: 1.5,
        borderRadius: { xs: 0, sm: 1.5 },
        '& .MuiButton-root': { minHeight: 44 },
      }}
    >
      {children}
    </Paper>
  );
}

import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';

/** Heads every screen of tax figures. */
export function WorkingFigures(): ReactNode {
  return (
    <Alert severity="info" role="note" sx={{ mb: 2 }}>
      {useTranslate()('taxes.working_figures')}
    </Alert>
  );
}

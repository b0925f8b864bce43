import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';

/** Says how a list differs from the figure whose link opened it. The link names the figure in `figure`. */
export function LinkNote({ params }: { params: URLSearchParams }): ReactNode {
  const translate = useTranslate();
  const figure = params.get('figure');
  const note = figure && translate(`link_notes.${figure}`, { _: '' });
  if (!note) return null;
  return (
    <Alert severity="info" role="note" sx={{ mb: 2 }}>
      {note}
    </Alert>
  );
}

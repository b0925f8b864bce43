import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const TWO_LINES = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
  overflowWrap: 'anywhere',
  color: 'text.secondary',
};

/** As much of a document's note as a row has room for, and all of it under the pointer. */
export const NOTE_COLUMN = {
  field: 'note',
  minWidth: 116,
  maxWidth: 220,
  render: ({ note }: { note: string | null }): ReactNode =>
    note ? (
      <Box component="span" title={note} sx={TWO_LINES}>
        {note}
      </Box>
    ) : null,
} as const;

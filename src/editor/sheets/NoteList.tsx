import ErrorOutlineOutlined from '@mui/icons-material/ErrorOutlineOutlined';
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import WarningAmberOutlined from '@mui/icons-material/WarningAmberOutlined';
import { Box, Button, Card, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../domain/quantity';
import { saveFile } from '../../providers/files';
import { LinePager, pageOf } from '../lines/LinePager';

interface Note {
  row: number | null;
  message: string;
}

const KINDS = {
  problems: { color: 'error', Icon: ErrorOutlineOutlined },
  warnings: { color: 'warning', Icon: WarningAmberOutlined },
} as const;

/** One quoted column, which reads the same whatever separator Excel expects. No cell starts a formula. */
function toCsv(lines: string[]): Blob {
  const cells = lines.map((line) => `"${line.replace(/^[\s=+@-]/, "'$&").replaceAll('"', '""')}"\r\n`);
  return new Blob(['\uFEFF', cells.join('')], { type: 'text/csv' });
}

/** Every bad row, or every warning: a page at a time on screen, and whole as a file. */
export function NoteList({ kind, notes = [] }: { kind: keyof typeof KINDS; notes?: Note[] }): ReactNode {
  const translate = useTranslate();
  const [wanted, setPage] = useState(1);
  if (notes.length === 0) return null;

  const { color, Icon } = KINDS[kind];
  const { page, first, shown } = pageOf(notes, wanted);
  const title = translate(`import.${kind}.title`, {
    smart_count: notes.length,
    total: formatQuantity(notes.length),
  });
  const textOf = ({ row, message }: Note): string =>
    row === null ? message : translate('import.note', { row, message });
  return (
    <Card component="section" aria-label={title} sx={{ borderColor: `${color}.main` }}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 1,
          px: { xs: 2, sm: 2.5 },
          py: 1.5,
        }}
      >
        <Icon color={color} fontSize="small" />
        <Typography variant="h2" sx={{ flexGrow: 1 }}>
          {title}
        </Typography>
        <Button
          startIcon={<FileDownloadOutlined />}
          onClick={() => saveFile(toCsv(notes.map(textOf)), `${translate(`import.${kind}.file`)}.csv`)}
        >
          {translate('import.download_notes')}
        </Button>
      </Box>
      <Box
        component="ul"
        key={page}
        tabIndex={0}
        sx={{ m: 0, p: 0, maxHeight: 300, overflowY: 'auto', listStyle: 'none' }}
      >
        {shown.map((note, index) => (
          <Typography
            component="li"
            key={first + index}
            sx={{
              px: { xs: 2, sm: 2.5 },
              py: 0.75,
              borderTop: 1,
              borderColor: 'divider',
              overflowWrap: 'anywhere',
            }}
          >
            {textOf(note)}
          </Typography>
        ))}
      </Box>
      <LinePager count={notes.length} page={page} onChange={setPage} />
    </Card>
  );
}

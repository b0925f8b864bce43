import { Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { type BackupKind, formatBytes } from '../../../../domain/backups';
import { formatInstant } from '../../../../domain/dates';
import type { Schemas } from '../../../providers/apiTypes';
import { DownloadButton } from '../../../ui/DownloadButton';
import { StatusChip, type Tone } from '../../../ui/StatusChip';

const TONES: Record<BackupKind, Tone> = { daily: 'secondary', manual: 'primary', upgrade: 'warning' };

export function BackupTable({ backups }: { backups: Schemas['Backup'][] }): ReactNode {
  const translate = useTranslate();
  return (
    <Table
      aria-label={translate('backups.name')}
      sx={{ '& tbody tr:last-child > *': { border: 0 }, '& tr > *': { px: { xs: 1, sm: 2 } } }}
    >
      <TableHead>
        <TableRow>
          <TableCell>{translate('fields.time')}</TableCell>
          <TableCell>{translate('fields.kind')}</TableCell>
          <TableCell align="right">{translate('backups.size')}</TableCell>
          <TableCell align="right">{translate('fields.file')}</TableCell>
        </TableRow>
      </TableHead>
      <TableBody>
        {backups.map(({ name, kind, created_at, bytes }) => (
          <TableRow key={name}>
            <TableCell>{formatInstant(created_at)}</TableCell>
            <TableCell>
              <StatusChip label={translate(`backups.kinds.${kind}`)} tone={TONES[kind]} />
            </TableCell>
            <TableCell align="right">{formatBytes(bytes)}</TableCell>
            <TableCell align="right">
              <DownloadButton
                compact
                label={translate('backups.download')}
                path="/backups/download"
                query={{ name }}
              />
            </TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

import { Button, Checkbox, Paper, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { List, Row } from '../types';
import type { ListData } from './useListData';

export interface Selection {
  selectable: Row[];
  records: Row[];
  has: (row: Row) => boolean;
  select: (rows: Row[]) => void;
  clear: () => void;
}

/** Only rows on screen count as selected, so a bulk action never reaches one that the user cannot see. */
export function useSelection(list: List, { rows = [] }: ListData): Selection {
  const [ids, setIds] = useState<number[]>([]);
  const selectable = rows.filter((row) => list.isRowSelectable?.(row) ?? true);
  const records = selectable.filter(({ id }) => ids.includes(id));
  return {
    selectable,
    records,
    has: (row) => records.includes(row),
    select: (chosen) => setIds(chosen.map(({ id }) => id)),
    clear: () => setIds([]),
  };
}

export function SelectAll({
  selection: { selectable, records, select },
}: {
  selection: Selection;
}): ReactNode {
  const translate = useTranslate();
  const isAll = records.length === selectable.length;
  return (
    <Checkbox
      disabled={selectable.length === 0}
      checked={isAll && records.length > 0}
      indeterminate={!isAll && records.length > 0}
      onChange={() => select(isAll ? [] : selectable)}
      slotProps={{ input: { 'aria-label': translate('list.select_all') } }}
    />
  );
}

export function SelectRow({
  selection,
  row,
  edge,
}: {
  selection: Selection;
  row: Row;
  edge?: 'start';
}): ReactNode {
  const translate = useTranslate();
  const { selectable, records, has, select } = selection;
  if (!selectable.includes(row)) return null;
  return (
    <Checkbox
      edge={edge}
      checked={has(row)}
      onChange={(_, checked) =>
        select(checked ? [...records, row] : records.filter((other) => other !== row))
      }
      slotProps={{ input: { 'aria-label': translate('list.select_row') } }}
    />
  );
}

/** Floats over the foot of the screen, so that ticking a row moves nothing. */
export function SelectionBar({
  selection,
  children,
}: {
  selection: Selection;
  children: ReactNode;
}): ReactNode {
  const translate = useTranslate();
  if (selection.records.length === 0) return null;
  return (
    <Paper
      elevation={6}
      sx={{
        position: 'sticky',
        bottom: 16,
        zIndex: 2,
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1,
        width: 'fit-content',
        mx: 'auto',
        mt: 2,
        py: 1,
        pl: 2,
        pr: 1,
      }}
    >
      <Typography role="status" sx={{ fontWeight: 600, mr: 1 }}>
        {translate('list.selected', { total: selection.records.length })}
      </Typography>
      {children}
      <Button color="secondary" onClick={selection.clear}>
        {translate('list.unselect')}
      </Button>
    </Paper>
  );
}

import { Button, Checkbox, Paper, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import type { List, Row } from '../types';
import type { ListData } from './useListData';

export interface Selection {
  selectable: Row[];
  /** The selected rows on screen. */
  records: Row[];
  count: number;
  has: (row: Row) => boolean;
  select: (rows: Row[]) => void;
  clear: () => void;
}

/** A selection that its owner keeps, across pages and filters. */
export interface HeldSelection {
  ids: number[];
  change: (added: Row[], removedIds: number[]) => void;
}

function asSelection({ ids, change }: HeldSelection, selectable: Row[]): Selection {
  const records = selectable.filter(({ id }) => ids.includes(id));
  return {
    selectable,
    records,
    count: ids.length,
    has: (row) => records.includes(row),
    select: (chosen) =>
      change(
        chosen.filter((row) => !records.includes(row)),
        records.filter((row) => !chosen.includes(row)).map(({ id }) => id),
      ),
    clear: () => change([], ids),
  };
}

/** Unless it is `held`, only rows on screen count, so a bulk action never reaches one that the user cannot see. */
export function useSelection(list: List, { rows = [] }: ListData, held?: HeldSelection): Selection {
  const [ids, setIds] = useState<number[]>([]);
  const access = useAccess();
  const selectable = rows.filter((row) => list.isRowSelectable?.(row, access) ?? true);
  const onScreen = selectable.map(({ id }) => id).filter((id) => ids.includes(id));
  const change: HeldSelection['change'] = (added, removedIds) =>
    setIds([...onScreen.filter((id) => !removedIds.includes(id)), ...added.map(({ id }) => id)]);
  return asSelection(held ?? { ids: onScreen, change }, selectable);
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
  bottom = 16,
  children,
}: {
  selection: Pick<Selection, 'count' | 'clear'>;
  bottom?: number;
  children: ReactNode;
}): ReactNode {
  const translate = useTranslate();
  if (selection.count === 0) return null;
  return (
    <Paper
      elevation={6}
      sx={{
        position: 'sticky',
        bottom,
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
        {translate('list.selected', { total: selection.count })}
      </Typography>
      {children}
      <Button color="secondary" onClick={selection.clear}>
        {translate('list.unselect')}
      </Button>
    </Paper>
  );
}

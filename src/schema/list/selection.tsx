import { Button, Checkbox, Paper, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useListContext, useTranslate, type ListControllerResult } from 'react-admin';
import { byId } from '../../../domain/collections';
import type { Row } from '../types';

/** A selection that its owner keeps. */
export interface HeldSelection {
  ids: number[];
  change: (added: Row[], removedIds: number[]) => void;
}

type Selection = Pick<
  ListControllerResult<Row>,
  'selectedIds' | 'onSelect' | 'onSelectAll' | 'onToggleItem' | 'onUnselectItems'
>;

/**
 * A list context's selection, and the ticked rows of every page as they were last seen. Ticks last across pages, sorting
 * and searches, until the list is `of` something else. A row that is seen to have become one that cannot be ticked
 * loses its tick.
 */
export function useSelection(
  rows: Row[] | undefined,
  canTick: (row: Row) => boolean,
  of: string,
  held?: HeldSelection,
): [Selection, Row[]] {
  const [state, setState] = useState({ of, rows, ticked: [] as Row[] });
  const latest = byId(rows ?? []);
  const ticked = state.of === of ? state.ticked.map((row) => latest.get(row.id) ?? row).filter(canTick) : [];
  if (state.of !== of || (state.rows !== rows && state.ticked.length > 0)) setState({ of, rows, ticked });

  const own: HeldSelection = {
    ids: ticked.map(({ id }) => id),
    change: (added, removedIds) =>
      setState((now) => ({
        ...now,
        ticked: [...now.ticked.filter(({ id }) => !removedIds.includes(id)), ...added],
      })),
  };
  const { ids, change } = held ?? own;
  const unticked = (rows ?? []).filter((row) => canTick(row) && !ids.includes(row.id));
  const selection: Selection = {
    selectedIds: ids,
    onSelect: (next) =>
      change(
        unticked.filter(({ id }) => next.includes(id)),
        ids.filter((id) => !next.includes(id)),
      ),
    onToggleItem: (id) =>
      change(
        unticked.filter((row) => row.id === id),
        ids.includes(id) ? [id] : [],
      ),
    onSelectAll: () => change(unticked, []),
    onUnselectItems: () => change([], ids),
  };
  return [selection, ticked];
}

export function SelectAll({ canTick }: { canTick: (row: Row) => boolean }): ReactNode {
  const translate = useTranslate();
  const { data = [], selectedIds, onSelect, onSelectAll } = useListContext<Row>();
  const ids = data.filter(canTick).map(({ id }) => id);
  const count = ids.filter((id) => selectedIds.includes(id)).length;
  const isAll = count === ids.length;
  return (
    <Checkbox
      disabled={ids.length === 0}
      checked={isAll && count > 0}
      indeterminate={!isAll && count > 0}
      onChange={() => (isAll ? onSelect(selectedIds.filter((id) => !ids.includes(id))) : onSelectAll())}
      slotProps={{ input: { 'aria-label': translate('list.select_all') } }}
    />
  );
}

export function SelectRow({ id, edge }: { id: number; edge?: 'start' }): ReactNode {
  const translate = useTranslate();
  const { selectedIds, onToggleItem } = useListContext<Row>();
  return (
    <Checkbox
      edge={edge}
      checked={selectedIds.includes(id)}
      onChange={() => onToggleItem(id)}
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
  selection: { count: number; clear: () => void };
  bottom?: number;
  children: ReactNode;
}): ReactNode {
  const translate = useTranslate();
  if (selection.count === 0) return null;
  return (
    <Paper
      data-bottom-bar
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

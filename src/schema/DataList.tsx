import { Box, Card, LinearProgress } from '@mui/material';
import { Suspense, useState, type ComponentType, type ReactNode } from 'react';
import { ListContextProvider, ResourceContextProvider } from 'react-admin';
import { useAccess } from '../providers/access';
import { ErrorState, LoadingState } from '../ui/states';
import { useIsPhone } from '../ui/useIsPhone';
import { useColumns } from './list/columns';
import { ComparedPeriods } from './list/ComparedPeriods';
import { EmptyList } from './list/EmptyList';
import { ListCards } from './list/ListCards';
import { ListPagination } from './list/ListPagination';
import type { ParamsState } from './list/listParams';
import { ListTable } from './list/ListTable';
import { ListToolbar } from './list/ListToolbar';
import { ListTotals } from './list/ListTotals';
import type { RowsProps } from './list/rows';
import { SelectionBar, useSelection, type HeldSelection } from './list/selection';
import { useDeclaredList } from './list/useDeclaredList';
import type { Filters, List, Row } from './types';

export interface DataListProps {
  list: List;
  /** More fixed filters, such as the supplier whose history this is. */
  filter?: Filters;
  /** What a click on a row does, where the list has no `rowLink`. */
  onOpen?: (record: Row) => void;
  /** `onRemoved` unticks the row and takes the list back to its first page. */
  rowActions?: (record: Row, onRemoved: () => void) => ReactNode;
  held?: HeldSelection;
  /** In place of the table and the cards. */
  Rows?: ComponentType<RowsProps>;
  /** For a few rows that need no filter, export or choice of columns. */
  withoutToolbar?: boolean;
  bulkActions?: (records: Row[], onDone: () => void) => ReactNode;
}

/** A list inside a dialog or a tab, which leaves the URL alone. */
export function DataList(props: DataListProps): ReactNode {
  return (
    <ListView
      {...props}
      list={{ ...props.list, storeFilter: false }}
      state={useState(new URLSearchParams())}
    />
  );
}

interface ListViewProps extends DataListProps {
  state: ParamsState;
  /** Above the list, and inside its context. */
  header?: ReactNode;
  /** For a list that is a whole page. */
  savesViews?: boolean;
}

/** A declared list, inside react-admin's list context. Each row is inside its record context. */
export function ListView({ state, header, savesViews, ...props }: ListViewProps): ReactNode {
  const { list, filter, onOpen, rowActions, bulkActions } = props;
  const { Summary, RowActions, BulkActions } = list;
  const access = useAccess();
  const canSelect = bulkActions ?? (BulkActions && (list.canSelect?.(access) ?? true));
  const canTick = (row: Row): boolean => list.isRowSelectable?.(row, access) ?? true;
  const columns = useColumns(list, state);
  const controller = useDeclaredList(list, columns.all, state, filter);
  const { data, error, isPlaceholderData: isStale } = controller;
  const [selection, ticked] = useSelection(
    data,
    canTick,
    JSON.stringify([list.name, list.fixed, filter]),
    props.held,
  );
  const untick = (): void => selection.onUnselectItems();
  const isPhone = useIsPhone();
  const Rows = props.Rows ?? (isPhone ? ListCards : ListTable);

  function onRemoved(record: Row): void {
    selection.onSelect(selection.selectedIds.filter((id) => id !== record.id));
    controller.setPage(1);
  }

  const actionsOf = (record: Row): ReactNode => (
    // Each group keeps to its side, so that a button which a row lacks does not move the others.
    <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
      <div>
        <Suspense>{RowActions && <RowActions record={record} />}</Suspense>
      </div>
      <div>{rowActions?.(record, () => onRemoved(record))}</div>
    </Box>
  );

  function body(): ReactNode {
    if (error) return <ErrorState error={error} onRetry={controller.refetch} />;
    if (!data) return <LoadingState />;
    if (data.length === 0) return <EmptyList list={list} />;
    return (
      <>
        <Rows
          {...{ list, onOpen }}
          columns={columns.shown}
          canTick={canSelect ? canTick : undefined}
          actionsOf={(rowActions ?? RowActions) && actionsOf}
        />
        <ListPagination {...controller} />
      </>
    );
  }

  return (
    <ResourceContextProvider value={list.name}>
      <ListContextProvider value={{ ...controller, ...selection }}>
        {header}
        <Suspense>
          {Summary && <Summary filters={{ ...controller.filterValues, ...controller.filter }} />}
        </Suspense>
        {Boolean(list.fixed?.compare) && <ComparedPeriods list={list} held={state[0]} />}
        <ListTotals list={list} />
        <Card>
          {!props.withoutToolbar && <ListToolbar {...{ list, columns, state, savesViews }} />}
          <Box sx={{ position: 'relative', borderTop: 1, borderColor: 'divider' }} aria-busy={isStale}>
            {isStale && (
              <LinearProgress aria-hidden sx={{ position: 'absolute', inset: '0 0 auto', height: 2 }} />
            )}
            {body()}
          </Box>
        </Card>
        <SelectionBar selection={{ count: selection.selectedIds.length, clear: untick }}>
          <Suspense>{BulkActions && <BulkActions records={ticked} onDone={untick} />}</Suspense>
          {bulkActions?.(ticked, untick)}
        </SelectionBar>
      </ListContextProvider>
    </ResourceContextProvider>
  );
}

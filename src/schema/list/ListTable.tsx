import {
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  TableSortLabel,
} from '@mui/material';
import type { ReactNode } from 'react';
import { RecordContextProvider, useListContext } from 'react-admin';
import { useListText } from '../texts';
import type { Row } from '../types';
import type { ShownColumn } from './columns';
import { LONG_WORDS, useLongWords } from './longWords';
import { rowKey, RowTitle, titleColumn, useRowClick, type RowsProps } from './rows';
import { SelectAll, SelectRow } from './selection';

/** Clicks sort ascending, descending, and then not at all. */
function Heading({ column: { label, sortBy, align } }: { column: ShownColumn }): ReactNode {
  const { sort, setSort } = useListContext();
  const isSorted = sortBy === sort.field;
  const direction = isSorted && sort.order === 'DESC' ? 'desc' : 'asc';
  return (
    <TableCell align={align} sortDirection={isSorted && direction} sx={{ whiteSpace: 'nowrap' }}>
      {sortBy ? (
        <TableSortLabel
          active={isSorted}
          direction={direction}
          onClick={() =>
            setSort({ field: direction === 'desc' ? '' : sortBy, order: isSorted ? 'DESC' : 'ASC' })
          }
          // The arrow hangs in the cell's padding, so that it widens no column.
          sx={{ '& svg': { fontSize: 14, m: align ? '0 2px 0 -16px' : '0 -16px 0 2px' } }}
        >
          {label}
        </TableSortLabel>
      ) : (
        label
      )}
    </TableCell>
  );
}

export function ListTable(props: RowsProps): ReactNode {
  const { list, columns, canTick, onOpen, actionsOf } = props;
  const { data: rows = [], selectedIds } = useListContext<Row>();
  const listText = useListText(list);
  const clickOf = useRowClick(props);
  const title = titleColumn(columns);
  const body = useLongWords();

  return (
    <TableContainer>
      <Table aria-label={listText('name')}>
        <TableHead>
          <TableRow>
            {canTick && (
              <TableCell padding="checkbox">
                <SelectAll canTick={canTick} />
              </TableCell>
            )}
            {columns.map((column) => (
              <Heading key={column.name} column={column} />
            ))}
            {actionsOf && <TableCell component="td" />}
          </TableRow>
        </TableHead>
        <TableBody ref={body} sx={LONG_WORDS}>
          {rows.map((row, index) => (
            <RecordContextProvider key={rowKey(row, index, rows)} value={row}>
              <TableRow
                hover
                selected={canTick?.(row) && selectedIds.includes(row.id)}
                onClick={clickOf(row)}
                sx={clickOf(row) && { cursor: 'pointer' }}
              >
                {canTick && (
                  <TableCell padding="checkbox">{canTick(row) && <SelectRow id={row.id} />}</TableCell>
                )}
                {columns.map((column) => (
                  <TableCell
                    key={column.name}
                    align={column.align}
                    sx={{
                      minWidth: column.minWidth,
                      maxWidth: column.maxWidth ?? 360,
                      overflowWrap: 'break-word',
                    }}
                  >
                    {column === title ? (
                      <RowTitle {...{ list, onOpen, row }}>{column.render(row)}</RowTitle>
                    ) : (
                      column.render(row)
                    )}
                  </TableCell>
                ))}
                {actionsOf && (
                  <TableCell sx={{ py: 0, px: 1, width: '1%', whiteSpace: 'nowrap' }}>
                    {actionsOf(row)}
                  </TableCell>
                )}
              </TableRow>
            </RecordContextProvider>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}

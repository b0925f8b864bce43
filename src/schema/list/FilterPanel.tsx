import { Box, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { ShownColumn } from './columns';
import { FilterInput } from './FilterInput';
import { SortSelect } from './SortSelect';
import type { FilterProps } from './useFilter';

interface FilterPanelProps {
  filters: FilterProps[];
  /** Given on a phone, whose cards have no headings to sort by and whose toolbar has no room for the tools. */
  columns?: ShownColumn[];
  tools?: ReactNode;
  onClose: () => void;
}

/** The filters that the row has no room for. Each takes effect at once. */
export function FilterPanel({ filters, columns, tools, onClose }: FilterPanelProps): ReactNode {
  const translate = useTranslate();
  return (
    <Stack useFlexGap sx={{ gap: 1.75, p: 2, pb: 1.5, '&& > *': { flex: 'none', maxWidth: 'none' } }}>
      {filters.map((filter) => (
        <FilterInput key={filter.name} {...filter} />
      ))}
      {columns && <SortSelect columns={columns} />}
      <Box sx={{ display: 'flex', alignItems: 'center' }}>
        {tools}
        <Button variant="contained" size="small" onClick={onClose} sx={{ ml: 'auto' }}>
          {translate('actions.done')}
        </Button>
      </Box>
    </Stack>
  );
}

import { Box, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { formatQuantity } from '../../../domain/quantity';
import type { Schemas } from '../../providers/apiTypes';
import type { Choice } from '../../ui/inputs/types';

interface Reply {
  meta?: Schemas['PageMeta'];
  paginate_data?: Reply;
}

const ALL: Choice = { value: '', label: 'list.all' };

const COUNT = {
  px: 0.75,
  borderRadius: 2,
  bgcolor: 'action.hover',
  fontSize: '0.75rem',
  fontWeight: 500,
  lineHeight: '18px',
  fontVariantNumeric: 'tabular-nums',
};

interface StatusTabsProps {
  name: string;
  label: string;
  choices: readonly Choice[];
}

/** A filter's choices, each with the number of rows that it has under the other filters. */
export function StatusTabs({ name, label, choices }: StatusTabsProps): ReactNode {
  const translate = useTranslate();
  const { filterValues, setFilters, meta } = useListContext();
  const reply: Reply | undefined = meta;
  const counts = (reply?.paginate_data ?? reply)?.meta?.counts;
  const tabs = [ALL, ...choices];
  const chosen = tabs.find(({ value }) => String(value) === (filterValues[name] ?? ''));
  return (
    <Tabs
      value={chosen?.value ?? false}
      onChange={(_, value: Choice['value']) => setFilters({ ...filterValues, [name]: value })}
      variant="scrollable"
      aria-label={label}
      sx={{ flex: 1, border: 0 }}
    >
      {tabs.map((tab) => {
        const count = counts?.[tab === ALL ? 'all' : tab.value];
        return (
          <Tab
            key={tab.value}
            value={tab.value}
            sx={{ flexDirection: 'row', gap: 0.75, minWidth: 0, px: 1.25, fontSize: '0.8125rem' }}
            label={
              <>
                {translate(tab.label)}{' '}
                {count !== undefined && (
                  <Box component="span" sx={COUNT}>
                    {formatQuantity(count)}
                  </Box>
                )}
              </>
            }
          />
        );
      })}
    </Tabs>
  );
}

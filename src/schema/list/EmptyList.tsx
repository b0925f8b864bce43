import SearchOff from '@mui/icons-material/SearchOff';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { EmptyState } from '../../ui/states';
import { useListText } from '../texts';
import type { List } from '../types';
import type { ListData } from './useListData';

/** Says why there are no rows, and offers the way out where a filter is the reason. */
export function EmptyList({ list, data }: { list: List; data: ListData }): ReactNode {
  const translate = useTranslate();
  const listText = useListText(list);
  const title = translate('messages.no_data');
  const dates = Object.keys(data.filters).filter((name) => name.endsWith('Date]') && data.filters[name]);

  if (dates.length > 0) {
    return (
      <EmptyState title={title} hint={translate('list.none_in_period')}>
        <Button
          variant="outlined"
          onClick={() => data.change(Object.fromEntries(dates.map((name) => [name, ''])))}
        >
          {translate('list.show_all_dates')}
        </Button>
      </EmptyState>
    );
  }
  const isNarrowed = data.isFiltered && Object.values(data.filters).some(Boolean);
  if (isNarrowed) return <EmptyState title={title} hint={translate('list.no_match')} icon={<SearchOff />} />;
  return <EmptyState title={title} hint={listText('empty')} />;
}

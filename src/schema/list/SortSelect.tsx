import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { SelectBox } from '../../ui/inputs/SelectBox';
import type { ShownColumn } from './columns';
import type { ListData } from './useListData';

/** Sorts cards, which have no headings to click. */
export function SortSelect({
  columns,
  data: { sort, change },
}: {
  columns: ShownColumn[];
  data: ListData;
}): ReactNode {
  const translate = useTranslate();
  const choices = columns
    .filter(({ sortBy }) => sortBy)
    .flatMap(({ sortBy, label }) => [
      { value: `${sortBy} asc`, label: `${label} ↑` },
      { value: `${sortBy} desc`, label: `${label} ↓` },
    ]);
  return (
    <SelectBox
      label={translate('list.sort')}
      emptyLabel={translate('list.unsorted')}
      choices={choices}
      value={`${sort.field} ${sort.order.toLowerCase()}`}
      onChange={(chosen) => {
        const [sort_by = '', sort_direction = ''] = String(chosen ?? '').split(' ');
        change({ sort_by, sort_direction });
      }}
    />
  );
}

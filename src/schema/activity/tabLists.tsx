import type { ComponentProps, ReactNode } from 'react';
import { useAccess } from '../../providers/access';
import { ListView } from '../DataList';
import { openingPath } from '../editors';
import { useDeclaration } from '../form/useRecordForm';
import { useListParamsInUrl } from '../list/listParams';
import type { Filters, List } from '../types';

type TabListProps = Omit<ComponentProps<typeof ListView>, 'state'> & {
  filter: Filters;
  /** The columns that would only repeat the record. */
  without?: string[];
};

function nameOf(column: List['columns'][number]): unknown {
  return typeof column === 'string' ? column : 'field' in column && column.field;
}

/** One record's rows of a list. Its filters are in the address, so a figure can link to them and Back finds them. */
export function TabList({ list, without = [], ...props }: TabListProps): ReactNode {
  const columns = list.columns.filter((column) => !without.some((name) => name === nameOf(column)));
  return <ListView {...props} list={{ ...list, columns, storeFilter: false }} state={useListParamsInUrl()} />;
}

/** The same of another resource's list, as it is declared for this user. */
export function ResourceTab({
  resource,
  ...props
}: Omit<TabListProps, 'list'> & { resource: string }): ReactNode {
  const { isSalesStaff } = useAccess();
  const list = useDeclaration(resource).lists.find(({ audience }) => (audience === 'sales') === isSalesStaff);
  if (!list) return null;
  const rowLink: List['rowLink'] = ({ id }) => openingPath(list, id);
  return <TabList {...props} list={{ ...list, rowLink, BulkActions: undefined }} />;
}

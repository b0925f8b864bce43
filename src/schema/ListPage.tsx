import { Suspense, type ReactNode } from 'react';
import { PageHeader } from '../ui/PageHeader';
import { ListView, type DataListProps } from './DataList';
import { useFiltersToSend, useListParamsInUrl } from './list/listParams';
import { useListText } from './texts';

interface ListPageProps extends DataListProps {
  /** The page's main action. */
  action?: ReactNode;
  back?: string;
  /** In place of the list's name. */
  title?: string;
}

/** A list as a whole page, with its filters, page and sort in the URL. */
export function ListPage({ action, back, title, ...props }: ListPageProps): ReactNode {
  const { PageActions } = props.list;
  const listText = useListText(props.list);
  const state = useListParamsInUrl();
  const filters = useFiltersToSend(props.list, state[0]);
  const header = (
    <PageHeader title={title ?? listText('name')} back={back} action={action}>
      <Suspense>{PageActions && <PageActions filters={filters} />}</Suspense>
    </PageHeader>
  );
  return <ListView savesViews {...props} {...{ state, header }} />;
}

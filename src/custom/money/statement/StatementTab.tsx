import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useAccess } from '../../../providers/access';
import { TabList } from '../../../schema/activity/tabLists';
import { useListParamsInUrl } from '../../../schema/list/listParams';
import type { PartyField } from '../../../editor/useParty';
import { AdjustButton } from '../adjustments/AdjustButton';
import type { Debtor } from '../parties/parties';
import { PrintStatement } from './PrintStatement';
import { statementList } from './statementList';

/** The statement on its party's own page. */
export function StatementTab({ field, party }: { field: PartyField; party: Debtor }): ReactNode {
  const [params] = useListParamsInUrl();
  const list = statementList({ isSalesStaff: useAccess().isSalesStaff, period: 'last90Days' });
  const filter = { [field]: party.id };
  return (
    <>
      <TabList list={list} filter={filter} />
      <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 1, mt: 2 }}>
        <AdjustButton {...{ field, party }} />
        <PrintStatement party={{ store_id: party.store_id, ...filter }} {...{ list, params }} />
      </Box>
    </>
  );
}

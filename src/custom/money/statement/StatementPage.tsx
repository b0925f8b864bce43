import PersonSearchOutlined from '@mui/icons-material/PersonSearchOutlined';
import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { ListView } from '../../../schema/DataList';
import { useListParamsInUrl } from '../../../schema/list/listParams';
import { PickerBox } from '../../../ui/inputs/PickerBox';
import { ToggleBox } from '../../../ui/inputs/ToggleBox';
import { PageHeader } from '../../../ui/PageHeader';
import { EmptyState } from '../../../ui/states';
import { useUrlState } from '../../../ui/useUrlState';
import { useFilteredStore, usePageStore } from '../../../ui/shownStore';
import { Slot } from '../../Slot';
import { AdjustButton } from '../adjustments/AdjustButton';
import { DEBT_SCREENS, PARTY_CHOICES } from '../parties/parties';
import { PayButton } from '../vouchers/PayButton';
import { PARTIES, useParty } from '../../../editor/useParty';
import { PrintStatement } from './PrintStatement';
import { statementList } from './statementList';

/** Everything that moved one agent's or supplier's debt in a period. */
export function StatementPage(): ReactNode {
  const translate = useTranslate();
  const { user, has } = useAccess();
  const [params, change] = useUrlState();
  const listState = useListParamsInUrl();
  const field = params.has('supplier_id') ? 'supplier_id' : 'agency_id';
  const id = Number(params.get(field)) || null;
  const party = useParty(field, id);
  const list = statementList({ isSalesStaff: false, isUnpaid: params.get('unpaid') === '1' });
  const listed = useFilteredStore();
  usePageStore(party?.store_id, DEBT_SCREENS[field].path);
  const choose = (chosen: string | number, value: number | null): void =>
    change({ agency_id: null, supplier_id: null, page: null, [chosen]: value ?? '' });
  const describe = ({ phone, store_id }: { phone: string; store_id: number }): string =>
    [phone, user.stores.length > 1 && user.stores.find((store) => store.id === store_id)?.name]
      .filter(Boolean)
      .join(' · ');

  return (
    <>
      <PageHeader
        title={translate('resources.statement.name')}
        back={DEBT_SCREENS[field].path}
        action={party && <PayButton field={field} party={party} variant="contained" />}
      >
        {party && <AdjustButton field={field} party={party} />}
        {party && (
          <PrintStatement
            party={{ store_id: party.store_id, [field]: id }}
            list={list}
            params={listState[0]}
          />
        )}
      </PageHeader>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mb: 2 }}>
        <ToggleBox
          label={translate('fields.party')}
          choices={PARTY_CHOICES}
          value={field}
          onChange={(chosen) => choose(chosen, null)}
          sx={{ width: { sm: 240 }, bgcolor: 'background.paper' }}
        />
        <PickerBox
          key={field}
          label={translate(`fields.${field}`)}
          source={PARTIES[field].source}
          query={{ store_id: listed?.id }}
          describe={describe}
          value={id}
          onChange={(value) => choose(field, value)}
          sx={{ width: { sm: 380 } }}
        />
        {party && <Typography color="textSecondary">{describe(party)}</Typography>}
      </Box>
      {party && has('containers') && <Slot name="partyContainers" {...{ field, party }} />}
      {id === null ? (
        <Card>
          <EmptyState
            title={translate(`resources.statement.choose.${field}`)}
            hint={translate('resources.statement.choose.hint')}
            icon={<PersonSearchOutlined />}
          />
        </Card>
      ) : (
        <ListView key={id} list={list} filter={{ [field]: id }} state={listState} />
      )}
    </>
  );
}

import { Divider } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { QueryOf, Schemas } from '../../../providers/apiTypes';
import type { User } from '../../../providers/session';
import { useApiQuery } from '../../../providers/useApi';
import type { Filters } from '../../../schema/types';
import { Section } from '../../../ui/Section';
import { Loaded } from '../../../ui/states';
import { AttentionList } from '../dashboard/AttentionList';
import { DEBT_SCREENS } from '../../money/parties/parties';
import { listPath } from '../../../editor/links/listPath';
import { checklistItems } from './checklist';
import { LockBooks } from './LockBooks';

interface ClosingCardProps {
  /** Undefined for all of the user's stores. */
  store: User['store'] | undefined;
  query: QueryOf<'/month-end'>;
  filters: Filters;
  debts: Schemas['MonthEnd']['debts'];
}

/** What to look over before a period is locked, and the lock itself. */
export function ClosingCard({ store, query, filters, debts }: ClosingCardProps): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const { can, user } = access;
  const { store_id } = query;
  const cash = useApiQuery('/abilities/ability-report', { query, enabled: can('abilities-list') }).data?.data;
  const checklist = useApiQuery('/month-end/checklist', { query });
  const check = (name: string, to: string, amount?: number) => [
    {
      text: translate(`month_end.checks.${name}`),
      to,
      figure: amount === undefined ? undefined : formatMoney(amount),
    },
  ];
  const until = query['date[endDate]'];
  const sent = { store_id, on: until, direction: 'out' } as const;
  const onRoad = useApiQuery('/inventory/on-road', { query: sent, enabled: can('inventory-list') }).data;
  const items = [
    ...(can('abilities-list')
      ? check('cash', listPath('/abilities/index', filters), cash?.ending_balance)
      : []),
    ...(can('inventory-list') ? check('stock', listPath('/warehouse/in-out-balance', filters)) : []),
    ...(onRoad?.paginate_data.meta.total
      ? check('on_road', listPath('/warehouse/on-road', sent), onRoad.on_road_value)
      : []),
    ...(debts ? check('agents', listPath(DEBT_SCREENS.agency_id.byPeriod, filters), debts.receivable) : []),
    ...(debts ? check('suppliers', listPath(DEBT_SCREENS.supplier_id.byPeriod, filters), debts.payable) : []),
  ];

  return (
    <Section title={translate('month_end.closing')}>
      <Loaded query={checklist}>
        {({ data }) => (
          <AttentionList items={checklistItems(data, { access, translate, filters, store_id, until })} />
        )}
      </Loaded>
      {items.length > 0 && <Divider sx={{ my: 1.5 }} />}
      <AttentionList items={items} />
      <LockBooks stores={store ? [store] : user.stores} until={until} />
    </Section>
  );
}

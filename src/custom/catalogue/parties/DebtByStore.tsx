import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { StatStrip } from '../../../ui/StatStrip';

const MOST_STORES = 100;

interface Party {
  store_id: number;
  contact_id: number;
}

/** A contact's debt in each of the user's stores. Nothing for a user with one store of its business. */
export function DebtByStore({ path, party }: { path: '/agency' | '/supplier'; party: Party }): ReactNode {
  const translate = useTranslate();
  const { user } = useAccess();
  const businessId = user.stores.find(({ id }) => id === party.store_id)?.business_id;
  const stores = user.stores.filter(({ business_id }) => business_id === businessId);
  const rows: { store_id: number; debt: number }[] | undefined = useApiQuery(path, {
    query: { contact_id: party.contact_id, per_page: MOST_STORES },
    enabled: stores.length > 1,
  }).data?.data;
  if (stores.length < 2) return null;

  // The strip has its size from the start, so that the form below it does not move.
  const byStore = stores.map(({ id, name }) => ({
    label: translate('list.debt_in', { store: name }),
    value: rows?.find(({ store_id }) => store_id === id)?.debt,
  }));
  const total = { label: translate('fields.all_stores'), value: rows && sumBy(rows, ({ debt }) => debt) };
  return <StatStrip stats={[...byStore, total]} />;
}

export function SupplierDebtByStore({ record }: { record: Party }): ReactNode {
  return <DebtByStore path="/supplier" party={record} />;
}

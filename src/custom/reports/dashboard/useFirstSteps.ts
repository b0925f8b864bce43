import { useQueries } from '@tanstack/react-query';
import { useDataProvider } from 'react-admin';
import { RECEIPT_TYPE } from '../../../../domain/documents';
import type { Area } from '../../../../domain/permissions';
import { useAccess } from '../../../providers/access';
import type { ApiPath } from '../../../providers/apiTypes';
import { useListedStore } from '../../../ui/shownStore';

interface Step {
  name: string;
  area: Area;
  /** The screen where it is done. */
  to: string;
  /** The lists, with their filters, of which any one shows that it was. */
  lists: Partial<Record<ApiPath, object>>;
  /** Rows that every new store already has. */
  builtIn?: number;
}

const APPROVED = { status: 'approved' };

const STEPS: Step[] = [
  { name: 'product', area: 'product', to: '/products/detail', lists: { '/products': {} } },
  { name: 'supplier', area: 'supplier', to: '/suppliers', lists: { '/supplier': {} }, builtIn: 1 },
  { name: 'agent', area: 'customer', to: '/agents/detail', lists: { '/agency': {} }, builtIn: 1 },
  {
    name: 'receipt',
    area: 'inventory',
    to: '/warehouse/receipt/detail',
    lists: { '/receipt': { ...APPROVED, receipt_type: RECEIPT_TYPE.in }, '/opening-stock': APPROVED },
  },
  { name: 'order', area: 'order', to: '/orders/detail', lists: { '/orders': APPROVED } },
  {
    name: 'voucher',
    area: 'abilities',
    to: '/abilities/receipt-voucher',
    lists: { '/abilities': { type: 'receipt_voucher', party: 'agent' } },
  },
];

/** The steps that this user may take in the listed store. None until all are known. */
export function useFirstSteps(): (Step & { isDone: boolean })[] {
  const { can } = useAccess();
  const store_id = useListedStore();
  const dataProvider = useDataProvider();
  const steps = STEPS.filter(({ area }) => can(`${area}-list`) && can(`${area}-create`));
  const counts = useQueries({
    queries: steps.map(({ name, lists }) => ({
      queryKey: ['firstSteps', name, store_id],
      queryFn: () =>
        Promise.all(
          Object.entries(lists).map(([path, filter]) =>
            dataProvider.getList(name, {
              filter: { ...filter, store_id },
              pagination: { page: 1, perPage: 1 },
              meta: { path },
            }),
          ),
        ),
    })),
  });
  if (counts.some(({ data }) => !data)) return [];
  return steps.map((step, index) => ({
    ...step,
    isDone: counts[index]?.data?.some(({ total = 0 }) => total > (step.builtIn ?? 0)) ?? false,
  }));
}

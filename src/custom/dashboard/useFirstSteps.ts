import { useQueries } from '@tanstack/react-query';
import { useDataProvider } from 'react-admin';
import { RECEIPT_TYPE } from '../../../domain/documents';
import type { Area } from '../../../domain/permissions';
import { useAccess } from '../../providers/access';
import type { ApiPath } from '../../providers/apiTypes';

interface Step {
  name: string;
  area: Area;
  /** The screen where it is done. */
  to: string;
  /** The list that shows it was. */
  path: ApiPath;
  filter?: object;
  /** Rows that every new store already has. */
  builtIn?: number;
}

const STEPS: Step[] = [
  { name: 'product', area: 'product', to: '/products/detail', path: '/products' },
  { name: 'supplier', area: 'supplier', to: '/suppliers', path: '/supplier', builtIn: 1 },
  { name: 'agent', area: 'customer', to: '/agents/detail', path: '/agency', builtIn: 1 },
  {
    name: 'receipt',
    area: 'inventory',
    to: '/warehouse/receipt/detail',
    path: '/receipt',
    filter: { receipt_type: RECEIPT_TYPE.in, status: 'approved' },
  },
  { name: 'order', area: 'order', to: '/orders/detail', path: '/orders', filter: { status: 'approved' } },
  {
    name: 'voucher',
    area: 'abilities',
    to: '/abilities/receipt-voucher',
    path: '/abilities',
    filter: { type: 'receipt_voucher' },
  },
];

/** The steps that this user may take in the home store. None until all are known. */
export function useFirstSteps(): (Step & { isDone: boolean })[] {
  const { can, user } = useAccess();
  const dataProvider = useDataProvider();
  const steps = STEPS.filter(({ area }) => can(`${area}-list`) && can(`${area}-create`));
  const counts = useQueries({
    queries: steps.map(({ name, path, filter }) => ({
      queryKey: ['firstSteps', name],
      queryFn: () =>
        dataProvider.getList(name, {
          filter: { ...filter, store_id: user.store_id },
          pagination: { page: 1, perPage: 1 },
          meta: { path },
        }),
    })),
  });
  if (counts.some(({ data }) => !data)) return [];
  return steps.map((step, index) => ({
    ...step,
    isDone: (counts[index]?.data?.total ?? 0) > (step.builtIn ?? 0),
  }));
}

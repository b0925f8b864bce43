import type { ReactNode } from 'react';
import { useFiltersToSend } from '../../../schema/list/listParams';
import type { List } from '../../../schema/types';
import { PrintButton } from '../../../editor/printing/PrintButton';

interface PrintStatementProps {
  party: { store_id: number; agency_id?: number; supplier_id?: number };
  list: List;
  /** The list's own, so that the paper covers the period on screen. */
  params: URLSearchParams;
}

export function PrintStatement({ party, list, params }: PrintStatementProps): ReactNode {
  const filters = useFiltersToSend(list, params);
  const day = (name: string): string | undefined => String(filters[`date[${name}]`] ?? '') || undefined;
  const date = { startDate: day('startDate'), endDate: day('endDate') };
  return <PrintButton papers={['statement']} subject={() => ({ ...party, date })} />;
}

import type { ReactNode } from 'react';
import { useAccess } from '../../../providers/access';
import { useFiltersToSend } from '../../../schema/list/listParams';
import { PrintButton } from '../../../editor/printing/PrintButton';
import { statementList } from './statementList';

interface PrintStatementProps {
  party: { store_id: number; agency_id?: number; supplier_id?: number };
  /** The list's own, so that the paper covers the period on screen. */
  params: URLSearchParams;
}

export function PrintStatement({ party, params }: PrintStatementProps): ReactNode {
  const filters = useFiltersToSend(statementList(useAccess()), params);
  const day = (name: string): string | undefined => String(filters[`date[${name}]`] ?? '') || undefined;
  const date = { startDate: day('startDate'), endDate: day('endDate') };
  return <PrintButton papers={['statement']} subject={() => ({ ...party, date })} />;
}

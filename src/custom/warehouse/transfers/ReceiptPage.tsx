import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { useApiQuery } from '../../../providers/useApi';
import { Loaded } from '../../../ui/states';
import { DOCUMENT_SCREENS } from '../../../kinds';

/** A receipt shows on the page of its transfer. */
export function ReceiptPage(): ReactNode {
  const query = useApiQuery('/transfer-receipts/{id}', { path: { id: Number(useParams().id) } });
  return (
    <Loaded query={query}>
      {({ data }) => <Navigate replace to={`${DOCUMENT_SCREENS.transfer.editorPath}/${data.transfer_id}`} />}
    </Loaded>
  );
}

import DoneAll from '@mui/icons-material/DoneAll';
import { DialogContent } from '@mui/material';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { MAX_ORDERS } from '../../../../domain/trips';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import type { Filters } from '../../../schema/types';
import { DialogButton } from '../../../ui/DialogButton';
import { lazyNamed } from '../../../ui/lazyNamed';
import { Modal } from '../../../ui/Modal';
import { EmptyState, ErrorState } from '../../../ui/states';
import { isDraft } from '../../../editor/lists/listParts';
import { PrintButton } from '../../../editor/printing/PrintButton';
import { Slot } from '../../Slot';

const ApproveManyDialog = lazyNamed(() => import('./ApproveManyDialog'), 'ApproveManyDialog');

function AllDrafts({ filters, onClose }: { filters: Filters; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const query = { ...filters, status: 'draft', sort_direction: 'asc', per_page: MAX_ORDERS } as const;
  const { data, error, refetch, isFetchedAfterMount } = useApiQuery('/orders', { query });
  const [orders, setOrders] = useState<Schemas['OrderRow'][]>();
  // The drafts as they are on opening. They stay while the list is read again.
  if (!orders && data && isFetchedAfterMount && !error) setOrders(data.data);
  if (orders?.length) return <ApproveManyDialog {...{ orders, onClose }} />;
  return (
    (orders ?? error) && (
      <Modal title={translate('approving.title')} onClose={onClose}>
        <DialogContent dividers>
          {error ? (
            <ErrorState error={error} onRetry={refetch} />
          ) : (
            <EmptyState title={translate('approving.none')} />
          )}
        </DialogContent>
      </Modal>
    )
  );
}

/** For the drafts that match the list's filters, on whatever page. */
export function ApproveDraftsButton({ filters }: { filters: Filters }): ReactNode {
  const translate = useTranslate();
  const { can, isSalesStaff } = useAccess();
  if (!can('order-update') || isSalesStaff) return null;
  return (
    <DialogButton label={translate('approving.title')} icon={<DoneAll />}>
      {(onClose) => (
        <Suspense>
          <AllDrafts {...{ filters, onClose }} />
        </Suspense>
      )}
    </DialogButton>
  );
}

export function TickedOrderActions(props: { records: Schemas['OrderRow'][]; onDone: () => void }): ReactNode {
  const { records, onDone } = props;
  const translate = useTranslate();
  const { can, isSalesStaff } = useAccess();
  const drafts = records.filter(isDraft);
  const [first] = records;
  const ids = records.map(({ id }) => id).toSorted((a, b) => a - b);
  return (
    <>
      {drafts.length > 0 && can('order-update') && !isSalesStaff && (
        <DialogButton
          label={translate('approving.submit', { smart_count: drafts.length })}
          icon={<DoneAll />}
          variant="contained"
        >
          {(close) => (
            <Suspense>
              <ApproveManyDialog orders={drafts} onClose={(hasRun) => (hasRun ? onDone() : close())} />
            </Suspense>
          )}
        </DialogButton>
      )}
      {first && (
        <PrintButton papers={['order', 'delivery']} subject={() => ({ ids, store_id: first.store_id })} />
      )}
      <Slot name="tickedOrders" {...props} />
    </>
  );
}

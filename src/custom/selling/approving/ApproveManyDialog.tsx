import { Alert, Box, Button, Checkbox, DialogActions, DialogContent, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { byId } from '../../../../domain/collections';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import { errorMessage } from '../../../providers/apiError';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { newIdempotencyKey } from '../../../providers/drafts';
import { refreshData } from '../../../providers/queryClient';
import { bringIntoView } from '../../../ui/form/EditorForm';
import { Modal } from '../../../ui/Modal';
import { Loaded } from '../../../ui/states';
import { StatusChip } from '../../../ui/StatusChip';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { PrintButton } from '../../../editor/printing/PrintButton';
import { OrderItem, OrderItems } from '../trips/OrderItem';
import { TripDialog } from '../trips/TripDialog';
import { paysOnTheSpot } from '../orders/walk-in/paysOnTheSpot';

type OrderRow = Schemas['OrderRow'];
type Outcome = Schemas['ApprovalOutcome'];

const TONES = {
  short: 'error',
  over_limit: 'error',
  overdue: 'warning',
  repriced: 'warning',
  gift: 'info',
} as const;

/** Paying at approval takes the order's own screen. */
const isOnCredit = (order: OrderRow): boolean => !paysOnTheSpot(order);

function Remarks({
  order,
  outcome,
  isDone,
}: {
  order: OrderRow;
  outcome?: Outcome;
  isDone: boolean;
}): ReactNode {
  const translate = useTranslate();
  const refusal = isOnCredit(order)
    ? outcome?.ok === false && outcome.message
    : translate('approving.walk_in');
  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.5, typography: 'body2' }}>
        {isDone && outcome?.ok && <StatusChip label={translate('fields.approved')} tone="success" />}
        {outcome?.warnings.map((name) => (
          <StatusChip key={name} label={translate(`approving.warnings.${name}`)} tone={TONES[name]} />
        ))}
        {order.note && `${translate('fields.note')}: ${order.note}`}
      </Box>
      {refusal && (
        <Typography variant="body2" color="error" sx={{ whiteSpace: 'pre-line' }}>
          {refusal}
        </Typography>
      )}
    </>
  );
}

/** Rehearses the approval of drafts, oldest first, and then approves and prints those that pass. */
export function ApproveManyDialog(props: {
  orders: OrderRow[];
  onClose: (hasRun: boolean) => void;
}): ReactNode {
  const translate = useTranslate();
  const { can, has } = useAccess();
  const [orders] = useState(() => props.orders.toSorted((a, b) => a.id - b.id));
  const [skipped, setSkipped] = useState<number[]>([]);
  const [isPlanning, setPlanning] = useState(false);
  const [idempotencyKey] = useState(newIdempotencyKey);
  const ids = orders.filter((order) => isOnCredit(order) && !skipped.includes(order.id)).map(({ id }) => id);

  // What is approved is what this dialog shows.
  const asShown = (chosen: number[]): { ids: number[]; versions: number[] } => ({
    ids: chosen,
    versions: orders.filter(({ id }) => chosen.includes(id)).map(({ version }) => version),
  });
  const approval = useMutation({
    mutationFn: (passing: number[]) =>
      dataProvider.act('/orders/approve-many', { body: asShown(passing), idempotencyKey }),
  });
  const rehearsal = useQuery({
    queryKey: ['approve-many', ids],
    queryFn: async () =>
      ids.length > 0
        ? (await dataProvider.act('/orders/approve-many', { body: { ...asShown(ids), dry_run: true } })).data
        : [],
    enabled: approval.isIdle,
    placeholderData: (former) => former,
    gcTime: 0,
  });
  // Reloading the list unticks the approved orders, which would close this dialog.
  useEffect(() => refreshData, []);

  const isDone = approval.isSuccess;
  const outcomes = byId([...(rehearsal.data ?? []), ...(approval.data?.data ?? [])]);
  const passing = ids.filter((id) => outcomes.get(id)?.ok);
  const storeId = orders.find(({ id }) => id === passing[0])?.store_id ?? 0;
  const close = (): void => props.onClose(isDone);
  if (isPlanning) return <TripDialog storeId={storeId} onClose={close} />;

  const isRefused = (order: OrderRow): boolean => outcomes.get(order.id)?.ok === false || !isOnCredit(order);
  const rankOf = (order: OrderRow): number => {
    if (isRefused(order)) return 0;
    return order.note || outcomes.get(order.id)?.warnings.length ? 1 : 2;
  };
  const figures = {
    passing: passing.length,
    total: orders.length,
    amount: formatMoney(sumBy(passing, (id) => outcomes.get(id)?.total ?? 0)),
  };
  const ending = approval.data?.data.every(({ ok }) => ok) ? 'success' : 'warning';
  const title = translate('approving.title');
  return (
    <Modal title={title} size="large" onClose={() => approval.isPending || close()}>
      <DialogContent dividers>
        {approval.error && (
          <Alert severity="error" ref={bringIntoView} sx={{ mb: 1 }}>
            {errorMessage(approval.error)}
          </Alert>
        )}
        <Loaded query={rehearsal}>
          {() => (
            <>
              <Alert role="status" severity={isDone ? ending : 'info'} sx={{ mb: 1 }}>
                {translate(isDone ? 'approving.done' : 'approving.ready', figures)}
              </Alert>
              <Ranked key={String(isDone)} orders={orders} rankOf={rankOf} label={title}>
                {(order) => (
                  <OrderItem
                    key={order.id}
                    title={
                      <>
                        <DocumentLink kind="order" id={order.id} code={order.code} /> · {order.agency.name}
                      </>
                    }
                    facts={[order.sales_name]}
                    total={outcomes.get(order.id)?.total ?? order.total}
                    start={
                      <Checkbox
                        edge="start"
                        checked={ids.includes(order.id) && !isRefused(order)}
                        disabled={!approval.isIdle || isRefused(order)}
                        onChange={(_, isOn) =>
                          setSkipped(isOn ? skipped.filter((id) => id !== order.id) : [...skipped, order.id])
                        }
                        slotProps={{ input: { 'aria-label': order.code } }}
                      />
                    }
                  >
                    <Remarks {...{ order, isDone }} outcome={outcomes.get(order.id)} />
                  </OrderItem>
                )}
              </Ranked>
            </>
          )}
        </Loaded>
      </DialogContent>
      <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
        <Button color="secondary" disabled={approval.isPending} onClick={close}>
          {translate(isDone ? 'actions.done' : 'actions.cancel')}
        </Button>
        {isDone && passing.length > 0 && (
          <>
            <PrintButton
              papers={['order', 'delivery']}
              subject={() => ({ ids: passing, store_id: storeId })}
            />
            {has('trips', storeId) && can('trip-create') && (
              <Button variant="contained" onClick={({ detail }) => detail < 2 && setPlanning(true)}>
                {translate('resources.trips.create')}
              </Button>
            )}
          </>
        )}
        {!isDone && (
          <Button
            variant="contained"
            disabled={passing.length === 0 || rehearsal.isFetching}
            loading={approval.isPending}
            onClick={() => approval.mutate(passing)}
          >
            {translate('approving.submit', { smart_count: passing.length })}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}

interface RankedProps {
  orders: OrderRow[];
  rankOf: (order: OrderRow) => number;
  label: string;
  children: (order: OrderRow) => ReactNode;
}

/** Those that need a look come first. They are ranked before and after the approval only, so that no row moves under a click. */
function Ranked({ orders, rankOf, label, children }: RankedProps): ReactNode {
  const [ranked] = useState(() => orders.toSorted((a, b) => rankOf(a) - rankOf(b)));
  return <OrderItems label={label}>{ranked.map(children)}</OrderItems>;
}

import AddShoppingCartOutlined from '@mui/icons-material/AddShoppingCartOutlined';
import MoveToInboxOutlined from '@mui/icons-material/MoveToInboxOutlined';
import PaymentsOutlined from '@mui/icons-material/PaymentsOutlined';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Span } from '../../../../domain/comparison';
import { formatDay } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { DOCUMENT_SCREENS, documentPath } from '../../../kinds';
import { recordPath } from '../../../records';
import { FactsBlock, Overview, RowsBlock } from '../../../schema/activity/blocks';
import { FieldValue } from '../../../schema/list/FieldValue';
import { Loaded } from '../../../ui/states';
import { during, listPath } from '../../../editor/links/listPath';
import { listedDay } from '../../../editor/lists/listedDay';
import { DOCUMENT_FIELDS } from '../../../editor/lists/listParts';
import { PROGRESS } from '../../buying/purchase-orders/progress';
import { Lateness } from '../../money/dues/DueDate';
import { duesPath } from '../../money/dues/paths';
import { PayButton } from '../../money/vouchers/PayButton';
import {
  CallButton,
  DebtByStore,
  HeldContainers,
  LATEST,
  LatestPayments,
  LinkButton,
  usePartyStats,
} from './parties';
import { MainSupplies } from './supplies';
import { recentStat, YearChart } from './trends';

interface OfSupplier {
  record: Schemas['Supplier'];
}

const field = 'supplier_id';

export function SupplierActions({ record }: OfSupplier): ReactNode {
  const { id, store_id, status } = record;
  const { can, has } = useAccess();
  const buys = can('inventory-create') && status === 1;
  const newDocument = (kind: 'stock_in' | 'purchase_order'): string =>
    listPath(DOCUMENT_SCREENS[kind].editorPath, { supplier_id: id, store_id });
  return (
    <>
      <CallButton party={record} />
      <PayButton field={field} party={record} icon={<PaymentsOutlined />} />
      {buys && has('purchase_orders', store_id) && (
        <LinkButton
          label="resources.purchase_orders.create"
          startIcon={<AddShoppingCartOutlined />}
          to={newDocument('purchase_order')}
        />
      )}
      {buys && (
        <LinkButton
          variant="contained"
          label="resources.receipts.create"
          startIcon={<MoveToInboxOutlined />}
          to={newDocument('stock_in')}
        />
      )}
    </>
  );
}

function FallingDue({ record: { id, store_id } }: OfSupplier): ReactNode {
  const translate = useTranslate();
  const { can, has } = useAccess();
  const { data } = useApiQuery('/supplier/dues', {
    query: { supplier_id: id, sort_by: 'due_date', sort_direction: 'asc', ...LATEST },
    enabled: can('debt-list') && has('due_dates', store_id),
  });
  const rows = data?.data.map((due) => ({
    title: due.code,
    caption: translate('activity.next_due', { date: formatDay(due.due_date) }),
    value: due.remaining,
    note: <Lateness dueDate={due.due_date} />,
    to: can('inventory-list') && documentPath(due.document_kind, due.id),
  }));
  return (
    <RowsBlock title="activity.to_pay" to={duesPath(field, {}, { supplier_id: id, store_id })} rows={rows} />
  );
}

function OnOrder({ record: { id, store_id } }: OfSupplier): ReactNode {
  const { can, has } = useAccess();
  const { data } = useApiQuery('/purchase-orders', {
    query: { supplier_id: id, store_id, is_open: 1, ...LATEST },
    enabled: can('inventory-list') && has('purchase_orders', store_id),
  });
  const rows = data?.data.map((order) => ({
    title: order.code,
    caption: listedDay(order),
    value: order.total,
    note: <FieldValue field={PROGRESS} value={order.progress} />,
    to: documentPath('purchase_order', order.id),
  }));
  return <RowsBlock title="fields.on_order" to={recordPath(field, id, 'purchase_orders')} rows={rows} />;
}

function LatestStockIns({ record: { id, store_id } }: OfSupplier): ReactNode {
  const { data } = useApiQuery('/receipt', {
    query: { supplier_id: id, store_id, receipt_type: 0, ...LATEST },
    enabled: useAccess().can('inventory-list'),
  });
  const rows = data?.paginate_data.data.map((receipt) => ({
    title: receipt.code,
    caption: listedDay(receipt),
    value: receipt.total,
    note: receipt.status !== 'approved' && (
      <FieldValue field={DOCUMENT_FIELDS.status} value={receipt.status} />
    ),
    to: documentPath('stock_in', receipt.id),
  }));
  return <RowsBlock title="resources.receipts.name" to={recordPath(field, id, 'documents')} rows={rows} />;
}

function Figures({ record, activity }: OfSupplier & { activity: Schemas['SupplierActivity'] }): ReactNode {
  const { purchases } = activity;
  const translate = useTranslate();
  const { can, has } = useAccess();
  const ofParty = { field, party: record } as const;
  const [debt, overdue, last] = usePartyStats(ofParty, activity);
  const stockInsOf = ({ start, end }: Span): string =>
    recordPath(field, record.id, 'documents', { status: 'approved', ...during(start, end) });
  const pathOf = can('inventory-list') ? stockInsOf : undefined;
  // A storekeeper has nothing to do with what is owed.
  const pays = can('debt-list') || can('abilities-create');
  const bought = recentStat(translate, 'activity.recent_purchases', [purchases, 'total'], pathOf);
  return (
    <Overview
      stats={[pays && debt, pays && overdue, { ...bought, good: 'neither' }, last]}
      chart={
        <YearChart
          title="activity.year_purchases"
          empty="activity.no_purchases"
          points={purchases.by_month.map((month) => ({ ...month, value: month.total }))}
          pathOf={pathOf}
        />
      }
      aside={
        <>
          <FallingDue record={record} />
          <OnOrder record={record} />
          <FactsBlock
            title="activity.terms"
            facts={{
              'fields.payment_days': has('due_dates', record.store_id) && record.payment_days,
              'fields.shipping_delay': record.shipping_delay,
              'fields.group_name': record.group_name,
              'resources.suppliers.fields.name_employee': record.name_employee,
              'fields.email': record.email,
              'fields.tax': record.tax,
              'fields.note': record.desc,
            }}
          />
          {pays && <DebtByStore {...ofParty} />}
          <HeldContainers {...ofParty} />
        </>
      }
    >
      <MainSupplies of={field} id={record.id} />
      <LatestStockIns record={record} />
      <LatestPayments {...ofParty} />
    </Overview>
  );
}

export function SupplierOverview({ record }: OfSupplier): ReactNode {
  const query = useApiQuery('/supplier/{id}/activity', { path: { id: record.id } });
  return <Loaded query={query}>{({ data }) => <Figures record={record} activity={data} />}</Loaded>;
}

import DoNotDisturbOnOutlined from '@mui/icons-material/DoNotDisturbOnOutlined';
import MoveToInboxOutlined from '@mui/icons-material/MoveToInboxOutlined';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useRecordContext, useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { FieldValue } from '../../../schema/list/FieldValue';
import { ConfirmButton } from '../../../ui/ConfirmButton';
import { Fact } from '../../../editor/Fact';
import { quantityColumn, unitColumn } from '../../../editor/lines/columns';
import type { Line, LineLayout } from '../../../editor/lineTypes';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { listPath } from '../../../editor/links/listPath';
import { DOCUMENT_FIELDS } from '../../../editor/lists/listParts';
import { Panel } from '../../../editor/Panel';
import { priceColumn, subTotalColumn } from '../../../editor/pricing/priceColumns';
import { DOCUMENT_SCREENS } from '../../../kinds';
import type { Goods } from '../../warehouse/stock/goods';
import type { ReceiptLine } from '../receipts/supplierTerms';
import { PROGRESS } from './progress';
import type { PurchaseOrder } from './purchaseOrderType';

type Item = PurchaseOrder['items'][number];

/** Closes one line, or without `item` the whole order. */
function CloseButton({ item }: { item?: Item }): ReactNode {
  const translate = useTranslate();
  const id = useRecordContext<PurchaseOrder>()?.id ?? 0;
  if (!useAccess().can('inventory-update')) return null;
  return (
    <ConfirmButton
      danger
      compact={item !== undefined}
      icon={item && <DoNotDisturbOnOutlined />}
      label={
        item
          ? translate('resources.purchase_orders.close_line', { name: item.inventory_name })
          : translate('resources.purchase_orders.close')
      }
      confirmLabel={translate('resources.purchase_orders.close_confirm')}
      message={translate('resources.purchase_orders.close_effect')}
      write={() =>
        dataProvider.act('/purchase-orders/close/{id}', {
          path: { id },
          body: { items: item && [{ id: item.id }] },
        })
      }
    />
  );
}

/** From the order as last read, since a stock-in changes these figures without making another edition of it. */
function useItem({ key }: Line): Item | undefined {
  return useRecordContext<PurchaseOrder>()?.items.find(({ id }) => String(id) === key);
}

function ReceivedCell({ line }: { line: Line }): ReactNode {
  return formatQuantity(useItem(line)?.received ?? 0);
}

function RemainingCell({ line }: { line: Line }): ReactNode {
  const item = useItem(line);
  if (!item) return null;
  if (item.is_closed && item.received < item.quantity)
    return <FieldValue field={PROGRESS} value="closed_short" />;
  return (
    <Box
      component="span"
      sx={{ whiteSpace: 'nowrap', '& > button': { my: -1, mr: 0.5, verticalAlign: 'middle' } }}
    >
      {item.remaining > 0 && <CloseButton item={item} />}
      <b>{formatQuantity(item.remaining)}</b>
    </Box>
  );
}

export const FOLLOWED_LAYOUT: LineLayout<ReceiptLine, Goods> = {
  columns: [
    unitColumn(() => ({})),
    quantityColumn,
    { name: 'received_quantity', width: 74, align: 'right', Cell: ReceivedCell },
    { name: 'remaining_quantity', width: 140, align: 'right', Cell: RemainingCell },
    priceColumn,
    subTotalColumn,
  ],
};

export function OpenOrderActions({
  order: { id, store_id, supplier_id },
}: {
  order: PurchaseOrder;
}): ReactNode {
  const translate = useTranslate();
  const stockIn = listPath(DOCUMENT_SCREENS.stock_in.editorPath, {
    store_id,
    supplier_id,
    purchase_order_id: id,
  });
  return (
    <>
      <CloseButton />
      {useAccess().can('inventory-create') && (
        <Button component={Link} to={stockIn} variant="contained" startIcon={<MoveToInboxOutlined />}>
          {translate('resources.purchase_orders.receive')}
        </Button>
      )}
    </>
  );
}

export function Deliveries({ order: { progress, receipts } }: { order: PurchaseOrder }): ReactNode {
  const translate = useTranslate();
  if (!progress) return null;
  return (
    <Panel>
      <Fact label={translate('fields.progress')}>
        <FieldValue field={PROGRESS} value={progress} />
      </Fact>
      {receipts.map(({ id, code, status, date, total }) => (
        <Box key={id} sx={{ display: 'flex', alignItems: 'baseline', gap: 1 }}>
          <DocumentLink kind="stock_in" {...{ id, code }} />
          <Typography variant="body2" color="textSecondary" sx={{ flexGrow: 1 }}>
            {date && formatDay(date)}
          </Typography>
          {status === 'approved' ? (
            formatMoney(total)
          ) : (
            <FieldValue field={DOCUMENT_FIELDS.status} value={status} />
          )}
        </Box>
      ))}
    </Panel>
  );
}

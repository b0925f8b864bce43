import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import { Alert, Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { DialogButton } from '../../../ui/DialogButton';
import { CancelDialog } from '../../../editor/frame/CancelDialog';
import { ReceiveDialog } from './ReceiveDialog';
import { belongsTo, type Transfer } from './transferType';

const ROW = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 1,
};
const NOTICE = {
  mb: 1.5,
  alignItems: 'center',
  '& .MuiAlert-message': { ...ROW, flexGrow: 1, overflow: 'visible' },
};

/** Where a sent transfer's goods are, and the receiver's next step. */
export function Journey({
  transfer,
  show,
}: {
  transfer: Transfer;
  show: (next: Transfer) => void;
}): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const { receipt, received_on, to_store_name: to, items } = transfer;
  const isReceiver = belongsTo(access, transfer.to_store_id);

  if (transfer.is_on_road)
    return (
      <Alert severity="info" role="status" icon={<LocalShippingOutlined />} sx={NOTICE}>
        {translate('resources.transfers.on_road_to', { to })}
        {isReceiver && access.can('inventory-update') && (
          <DialogButton label={translate('resources.transfers.receive')} variant="contained">
            {(onClose) => <ReceiveDialog {...{ transfer, onClose }} onReceived={show} />}
          </DialogButton>
        )}
      </Alert>
    );
  if (!receipt || !received_on) return null;

  const short = items.filter((line) => line.missing_quantity);
  const isShort = short.length > 0;
  const facts = { to, date: formatDay(received_on), name: receipt.created_by_name, code: receipt.code };
  return (
    <Alert severity={isShort ? 'warning' : 'success'} role="status" sx={NOTICE}>
      <Box sx={{ flex: '1 1 240px', overflowWrap: 'anywhere' }}>
        {translate(
          isShort ? 'resources.transfers.received_short' : 'resources.transfers.received_whole',
          facts,
        )}
        {Boolean(receipt.loss_value) &&
          ` ${translate('resources.transfers.loss', { value: formatMoney(receipt.loss_value ?? 0) })}`}
        {short.map(({ id, inventory_name, missing_quantity, base_unit }) => (
          <Typography key={id} variant="body2" sx={{ fontWeight: 600 }}>
            {inventory_name}:{' '}
            {translate('lines.short', { quantity: `${formatQuantity(missing_quantity ?? 0)} ${base_unit}` })}
          </Typography>
        ))}
        {receipt.note && <Typography variant="body2">{translate('documents.note', receipt)}</Typography>}
      </Box>
      {isReceiver && access.can('inventory-delete') && (
        <DialogButton label={translate('resources.transfers.undo_receipt')} color="inherit" size="small">
          {(onClose) => (
            <CancelDialog
              document={receipt}
              actionsPath="/transfer-receipts"
              effect={translate('resources.transfers.undo_receipt_effect')}
              onCancelled={onClose}
              onClose={onClose}
            />
          )}
        </DialogButton>
      )}
    </Alert>
  );
}

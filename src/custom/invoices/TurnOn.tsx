import { Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { EditRecordDialog } from '../../schema/form/RecordDialog';
import { useInvoicing } from './invoicing';

/** What it takes to turn e-invoicing on in a store, and who can do it. */
export function TurnOn({ storeId }: { storeId: number }): ReactNode {
  const translate = useTranslate();
  const canSetUp = useAccess().can('store-update');
  const isAvailable = useInvoicing()?.is_available;
  const [isOpen, setOpen] = useState(false);
  const step = isAvailable ? 'store' : 'server';
  return (
    <div>
      <Typography variant="body2" color="textSecondary">
        {translate(`invoices.off.${canSetUp ? step : 'ask_owner'}`)}
      </Typography>
      {canSetUp && isAvailable && (
        <Button
          size="small"
          variant="outlined"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
          sx={{ mt: 1 }}
        >
          {translate('my_account.set_up_store')}
        </Button>
      )}
      {isOpen && <EditRecordDialog resource="stores" id={storeId} onClose={() => setOpen(false)} />}
    </div>
  );
}

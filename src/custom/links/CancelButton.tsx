import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { api } from '../../providers/api';
import { CancelDialog } from '../documents/CancelDialog';

interface CancelButtonProps {
  document: { id: number; code: string };
  path: '/abilities/cancel/{id}' | '/debt-adjustments/cancel/{id}' | '/opening-stock/cancel/{id}';
  /** What cancelling does to the books. */
  effect: string;
}

export function CancelButton({ document: { id, code }, path, effect }: CancelButtonProps): ReactNode {
  const translate = useTranslate();
  const [isCancelling, setCancelling] = useState(false);
  const close = (): void => setCancelling(false);
  return (
    <>
      <Button color="error" variant="outlined" aria-haspopup="dialog" onClick={() => setCancelling(true)}>
        {translate('resources.vouchers.cancel')}
      </Button>
      {isCancelling && (
        <CancelDialog
          {...{ code, effect }}
          cancel={(body, idempotencyKey) => api.post(path, { path: { id }, body, idempotencyKey })}
          onCancelled={close}
          onClose={close}
        />
      )}
    </>
  );
}

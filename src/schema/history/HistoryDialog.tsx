import { DialogContent } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Modal } from '../../ui/Modal';
import { RecordHistory, type RecordHistoryProps } from './RecordHistory';

export function HistoryDialog({
  onClose,
  ...props
}: RecordHistoryProps & { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  return (
    <Modal title={translate('history.name')} onClose={onClose}>
      <DialogContent dividers tabIndex={0}>
        <RecordHistory {...props} />
      </DialogContent>
    </Modal>
  );
}

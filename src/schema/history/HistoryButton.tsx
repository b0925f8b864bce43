import History from '@mui/icons-material/History';
import { DialogContent } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { DialogButton } from '../../ui/DialogButton';
import { Modal } from '../../ui/Modal';
import { RecordHistory, type RecordHistoryProps } from './RecordHistory';

/** Opens a record's history from a screen that has no tabs. */
export function HistoryButton(props: RecordHistoryProps): ReactNode {
  const translate = useTranslate();
  if (useAccess().isSalesStaff) return null;
  return (
    <DialogButton compact label={translate('history.name')} icon={<History />}>
      {(onClose) => (
        <Modal title={translate('history.name')} onClose={onClose}>
          <DialogContent dividers tabIndex={0}>
            <RecordHistory {...props} />
          </DialogContent>
        </Modal>
      )}
    </DialogButton>
  );
}

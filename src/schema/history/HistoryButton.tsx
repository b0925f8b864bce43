import History from '@mui/icons-material/History';
import { DialogContent } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { IconAction } from '../../ui/IconAction';
import { Modal } from '../../ui/Modal';
import { RecordHistory, type RecordHistoryProps } from './RecordHistory';

/** Opens a record's history from a screen that has no tabs. */
export function HistoryButton(props: RecordHistoryProps): ReactNode {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  if (useAccess().isSalesStaff) return null;
  return (
    <>
      <IconAction label={translate('history.name')} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <History />
      </IconAction>
      {isOpen && (
        <Modal title={translate('history.name')} onClose={() => setOpen(false)}>
          <DialogContent dividers tabIndex={0}>
            <RecordHistory {...props} />
          </DialogContent>
        </Modal>
      )}
    </>
  );
}

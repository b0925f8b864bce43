import History from '@mui/icons-material/History';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { DialogButton } from '../../ui/DialogButton';
import { lazyDialog } from '../../ui/lazyDialog';
import type { RecordHistoryProps } from './RecordHistory';

const HistoryDialog = lazyDialog(() => import('./HistoryDialog'), 'HistoryDialog');

/** Opens a record's history from a screen that has no tabs. */
export function HistoryButton(props: RecordHistoryProps): ReactNode {
  const translate = useTranslate();
  if (useAccess().isSalesStaff) return null;
  return (
    <DialogButton compact label={translate('history.name')} icon={<History />}>
      {(onClose) => <HistoryDialog {...props} onClose={onClose} />}
    </DialogButton>
  );
}

import PriceChangeOutlined from '@mui/icons-material/PriceChangeOutlined';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import type { Filters, Row } from '../../../schema/types';
import { DialogButton } from '../../../ui/DialogButton';
import { canChangePrices } from './canChangePrices';
import { PriceChangeDialog } from './PriceChangeDialog';
import type { Target } from './terms';

function ChangeButton({ target, onDone }: { target: Target; onDone?: () => void }): ReactNode {
  const translate = useTranslate();
  if (!canChangePrices(useAccess())) return null;
  return (
    <DialogButton
      label={translate(`resources.price_changes.${target.ids ? 'change' : 'change_all'}`)}
      icon={<PriceChangeOutlined />}
    >
      {(onClose) => <PriceChangeDialog {...{ target, onDone, onClose }} />}
    </DialogButton>
  );
}

export function ChangeMatching({ filters }: { filters: Filters }): ReactNode {
  return <ChangeButton target={{ filter: filters }} />;
}

export function ChangeSelected({ records, onDone }: { records: Row[]; onDone?: () => void }): ReactNode {
  const ids = records.map(({ id }) => id);
  return <ChangeButton target={{ ids }} onDone={onDone} />;
}

import PriceChangeOutlined from '@mui/icons-material/PriceChangeOutlined';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import type { Filters, Row } from '../../schema/types';
import { canChangePrices } from './canChangePrices';
import { PriceChangeDialog, type Target } from './PriceChangeDialog';

function ChangeButton({ target, onDone }: { target: Target; onDone?: () => void }): ReactNode {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  if (!canChangePrices(useAccess())) return null;
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<PriceChangeOutlined />}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {translate(`resources.price_changes.${target.ids ? 'change' : 'change_all'}`)}
      </Button>
      {isOpen && <PriceChangeDialog target={target} onDone={onDone} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ChangeMatching({ filters }: { filters: Filters }): ReactNode {
  return <ChangeButton target={{ filter: filters }} />;
}

export function ChangeSelected({ records, onDone }: { records: Row[]; onDone: () => void }): ReactNode {
  const ids = records.map(({ id }) => id);
  return <ChangeButton target={{ ids }} onDone={onDone} />;
}

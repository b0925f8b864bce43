import PriceChangeOutlined from '@mui/icons-material/PriceChangeOutlined';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import type { Filters, Row } from '../../schema/types';
import { PriceChangeDialog, type Target } from './PriceChangeDialog';

function ChangeButton({
  label,
  target,
  onDone,
}: {
  label: string;
  target: Target;
  onDone?: () => void;
}): ReactNode {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  if (!useAccess().can('product-update')) return null;
  return (
    <>
      <Button variant="outlined" startIcon={<PriceChangeOutlined />} onClick={() => setOpen(true)}>
        {translate(label)}
      </Button>
      {isOpen && <PriceChangeDialog target={target} onDone={onDone} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ChangeMatching({ filters }: { filters: Filters }): ReactNode {
  return <ChangeButton label="resources.price_changes.change_all" target={{ filter: filters }} />;
}

export function ChangeSelected({ records, onDone }: { records: Row[]; onDone: () => void }): ReactNode {
  const ids = records.map(({ id }) => id);
  return <ChangeButton label="resources.price_changes.change" target={{ ids }} onDone={onDone} />;
}

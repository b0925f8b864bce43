import QrCode2 from '@mui/icons-material/QrCode2';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Schemas } from '../../providers/apiTypes';
import { IconAction } from '../../ui/IconAction';
import { LabelDialog, type LabelDialogProps } from './LabelDialog';

function LabelsButton({
  asIcon,
  ...props
}: Omit<LabelDialogProps, 'onClose'> & { asIcon?: boolean }): ReactNode {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {asIcon ? (
        <IconAction label={translate('labels.print')} aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <QrCode2 />
        </IconAction>
      ) : (
        <Button
          variant="outlined"
          startIcon={<QrCode2 />}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          {translate('labels.print')}
        </Button>
      )}
      {isOpen && <LabelDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ProductLabels({
  records,
  asIcon,
}: {
  records: Schemas['Product'][];
  asIcon?: boolean;
}): ReactNode {
  const rows = records.map(({ id, name, unit, alt_units }) => ({
    product_id: id,
    name,
    unit,
    units: [unit, ...alt_units.map((other) => other.name)],
    copies: 1,
  }));
  return records[0] && <LabelsButton storeId={records[0].store_id} {...{ rows, asIcon }} />;
}

/** Starts with one label for each unit that came in. */
export function ReceiptLabels({ receipt }: { receipt: Schemas['Receipt'] }): ReactNode {
  const rows = receipt.receipt_detail.map(({ product_id, inventory_name: name, unit, quantity }) => ({
    product_id,
    name,
    unit,
    units: [unit],
    copies: Math.ceil(quantity),
  }));
  return <LabelsButton storeId={receipt.store_id} rows={rows} />;
}

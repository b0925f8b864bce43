import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useAccess } from '../../providers/access';
import { QuickCreateDialog } from '../../schema/form/RecordDialog';
import type { Heading } from '../documents/types';

/** For a barcode that no product of the document's store has. */
export function NewProductOffer({ barcode, onSaved }: { barcode: string; onSaved: () => void }): ReactNode {
  const translate = useTranslate();
  const { getValues } = useFormContext<Heading>();
  const [isOpen, setOpen] = useState(false);
  if (!useAccess().can('product-create')) return null;
  return (
    <>
      <Button
        size="small"
        startIcon={<Add />}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        sx={{ mt: -1, mx: 2 }}
      >
        {translate('scanning.create')}
      </Button>
      {isOpen && (
        <QuickCreateDialog
          resource="products"
          fields={['name', 'unit', 'price', 'barcode']}
          preset={{ barcode }}
          storeId={getValues('store_id')}
          onSaved={onSaved}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

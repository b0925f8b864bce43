import Add from '@mui/icons-material/Add';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { QuickCreateDialog } from '../../schema/form/QuickCreateDialog';
import { DialogButton } from '../../ui/DialogButton';

interface NewProductOfferProps {
  storeId: number;
  barcode: string;
  onSaved: () => void;
}

/** For a barcode that no product of the store has. */
export function NewProductOffer({ storeId, barcode, onSaved }: NewProductOfferProps): ReactNode {
  const translate = useTranslate();
  if (!useAccess().can('product-create')) return null;
  return (
    <DialogButton
      label={translate('scanning.create')}
      icon={<Add />}
      variant="text"
      size="small"
      sx={{ mt: -1, mx: 2 }}
    >
      {(onClose) => (
        <QuickCreateDialog
          resource="products"
          fields={['name', 'unit', 'price', 'barcode']}
          preset={{ barcode }}
          {...{ storeId, onSaved, onClose }}
        />
      )}
    </DialogButton>
  );
}

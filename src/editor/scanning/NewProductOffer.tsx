import Add from '@mui/icons-material/Add';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useAccess } from '../../providers/access';
import { QuickCreateDialog } from '../../schema/form/RecordDialog';
import { DialogButton } from '../../ui/DialogButton';
import type { DocumentValues } from '../types';

/** For a barcode that no product of the document's store has. */
export function NewProductOffer({ barcode, onSaved }: { barcode: string; onSaved: () => void }): ReactNode {
  const translate = useTranslate();
  const { getValues } = useFormContext<DocumentValues>();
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
          storeId={getValues('store_id')}
          {...{ onSaved, onClose }}
        />
      )}
    </DialogButton>
  );
}

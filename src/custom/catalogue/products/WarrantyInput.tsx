import Add from '@mui/icons-material/Add';
import { Box } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useAccess } from '../../../providers/access';
import type { CustomInputProps } from '../../../schema/fields';
import { QuickCreateDialog } from '../../../schema/form/QuickCreateDialog';
import { NamedInput } from '../../../ui/form/NamedInput';
import { IconAction } from '../../../ui/IconAction';

/** A period needs its months as well as a name, so a new one is added in a dialog. */
export function WarrantyInput({ name }: CustomInputProps): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const { getValues, setValue } = useFormContext();
  const [isAdding, setAdding] = useState(false);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
      <NamedInput name={name} source="/quarranty" />
      {can('product-create') && (
        <IconAction
          label={translate('resources.warranty_periods.create')}
          aria-haspopup="dialog"
          onClick={() => setAdding(true)}
        >
          <Add />
        </IconAction>
      )}
      {isAdding && (
        <QuickCreateDialog
          resource="warranty_periods"
          fields={['name', 'months']}
          storeId={getValues('store_id')}
          onSaved={({ id }) => setValue(name, id)}
          onClose={() => setAdding(false)}
        />
      )}
    </Box>
  );
}

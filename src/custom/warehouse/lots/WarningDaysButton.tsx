import NotificationsNone from '@mui/icons-material/NotificationsNone';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { MOST_WARNING_DAYS } from '../../../../domain/lots';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/form/FormDialog';
import { QuantityInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { useListedStore, useStoreOf } from '../../../ui/shownStore';

interface WarningDaysProps {
  store: { id: number; name: string; expiry_warning_days: number };
  onClose: () => void;
}

function WarningDays({ store: { id, name, expiry_warning_days }, onClose }: WarningDaysProps): ReactNode {
  const editor = useEditor({ defaultValues: { expiry_warning_days } });
  const save = editor.submit((body) => dataProvider.put('/stores/{id}', { path: { id }, body }), onClose);
  return (
    <FormDialog title={name} editor={editor} resource="lots" onSubmit={save} onClose={onClose} size="small">
      <QuantityInput name="expiry_warning_days" required min={0} max={MOST_WARNING_DAYS} autoFocus />
    </FormDialog>
  );
}

export function WarningDaysButton(): ReactNode {
  const translate = useTranslate();
  const store = useStoreOf(useListedStore());
  if (!useAccess().can('store-update') || !store) return null;
  return (
    <DialogButton
      variant="outlined"
      icon={<NotificationsNone />}
      label={translate('lots.warns_before', { smart_count: store.expiry_warning_days })}
    >
      {(onClose) => <WarningDays {...{ store, onClose }} />}
    </DialogButton>
  );
}

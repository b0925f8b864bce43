import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { DialogButton } from '../../ui/DialogButton';
import { CancelDialog, type CancelDialogProps } from './CancelDialog';

export function CancelButton(
  props: Pick<CancelDialogProps<unknown>, 'document' | 'actionsPath' | 'effect' | 'children' | 'more'>,
): ReactNode {
  const translate = useTranslate();
  return (
    <DialogButton label={translate('resources.vouchers.cancel')} color="error">
      {(onClose) => <CancelDialog {...props} onCancelled={onClose} onClose={onClose} />}
    </DialogButton>
  );
}

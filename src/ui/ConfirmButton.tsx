import type { ReactNode } from 'react';
import { useAction } from '../providers/useApi';
import { ConfirmDialog } from './ConfirmDialog';
import { DialogButton, type DialogButtonProps } from './DialogButton';

interface ConfirmButtonProps extends Pick<DialogButtonProps, 'label' | 'icon' | 'compact'> {
  /** The question's title and its button repeat the label, unless given. */
  title?: string;
  confirmLabel?: string;
  message: string;
  /** The write takes something away, so the buttons are red. */
  danger?: boolean;
  write: () => Promise<unknown>;
  onDone?: () => void;
}

/** A button that asks before it writes. */
export function ConfirmButton(props: ConfirmButtonProps): ReactNode {
  const { label, icon, compact, title = label, confirmLabel = label, message, danger, write, onDone } = props;
  const action = useAction(write, onDone);
  return (
    <DialogButton {...{ label, icon, compact }} {...(danger ? { color: 'error' } : { variant: 'contained' })}>
      {(onClose) => (
        <ConfirmDialog
          {...{ title, message, confirmLabel, danger, onClose }}
          busy={action.isPending}
          onConfirm={() => action.mutate(undefined, { onSettled: onClose })}
        />
      )}
    </DialogButton>
  );
}

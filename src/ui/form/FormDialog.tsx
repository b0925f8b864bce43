import { Button, DialogActions, DialogContent } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { Modal, type ModalProps } from '../Modal';
import { EditorForm, FormNotices, type EditorFormProps } from './EditorForm';
import { DiscardDialog } from './leaveGuard';

interface FormDialogProps<Values extends FieldValues> extends EditorFormProps<Values>, ModalProps {
  submitLabel?: string;
  cancelLabel?: string;
  /** Makes the submit button red. */
  danger?: boolean;
  /** More buttons, before the submit button. */
  actions?: ReactNode;
}

/** A form in a dialog, open while it is mounted. Closing it with unsaved changes asks first. */
export function FormDialog<Values extends FieldValues>(props: FormDialogProps<Values>): ReactNode {
  const { title, size, onClose, submitLabel, cancelLabel, danger, actions, children, ...form } = props;
  const { editor, readOnly } = form;
  const translate = useTranslate();
  const [isAsking, setAsking] = useState(false);

  function close(): void {
    if (editor.isSaving) return;
    if (editor.unsaved.isDirty()) setAsking(true);
    else onClose();
  }

  function discard(): void {
    editor.unsaved.discard();
    onClose();
  }

  return (
    <Modal title={title} size={size} onClose={close}>
      <EditorForm {...form} sx={{ display: 'flex', flexDirection: 'column', flexGrow: 1, minHeight: 0 }}>
        <DialogContent dividers sx={{ py: 2.5, px: { xs: 2, sm: 3 } }}>
          <FormNotices editor={editor} />
          {children}
        </DialogContent>
        <DialogActions>
          <Button color="secondary" onClick={close}>
            {cancelLabel ?? translate('actions.cancel')}
          </Button>
          {actions}
          {!readOnly && (
            <Button
              type="submit"
              variant="contained"
              color={danger ? 'error' : 'primary'}
              loading={editor.isSaving}
            >
              {submitLabel ?? translate('actions.save')}
            </Button>
          )}
        </DialogActions>
      </EditorForm>
      {isAsking && <DiscardDialog onDiscard={discard} onClose={() => setAsking(false)} />}
    </Modal>
  );
}

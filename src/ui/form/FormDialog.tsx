import { Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormState, type FieldValues } from 'react-hook-form';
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

/** Stays in view beside the buttons, while a marked field may be scrolled out of it. */
function InputHint(): ReactNode {
  const translate = useTranslate();
  const { errors } = useFormState();
  return (
    Object.keys(errors).length > 0 && (
      <Typography variant="body2" color="error" sx={{ flex: 1 }}>
        {translate('form.check_input')}
      </Typography>
    )
  );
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
          <InputHint />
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

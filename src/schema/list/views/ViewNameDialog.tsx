import type { ReactNode } from 'react';
import { LIMITS } from '../../../../domain/limits';
import { FormDialog } from '../../../ui/form/FormDialog';
import { TextInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';

interface ViewNameDialogProps<Reply> {
  title: string;
  name: string;
  save: (name: string, idempotencyKey: string) => Promise<Reply>;
  onSaved: (reply: Reply) => void;
  onClose: () => void;
}

export function ViewNameDialog<Reply>(props: ViewNameDialogProps<Reply>): ReactNode {
  const { title, name, save, onSaved, onClose } = props;
  const editor = useEditor({ defaultValues: { name } });
  const onSubmit = editor.submit((values, idempotencyKey) => save(values.name, idempotencyKey), onSaved);
  return (
    <FormDialog size="small" {...{ title, editor, onSubmit, onClose }}>
      <TextInput name="name" required autoFocus maxLength={LIMITS.viewName} />
    </FormDialog>
  );
}

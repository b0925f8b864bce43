import { useState, type ReactNode } from 'react';
import { FormDialog } from '../../ui/form/FormDialog';
import { Modal } from '../../ui/Modal';
import { ErrorState } from '../../ui/states';
import { isForm } from '../editors';
import { useListText } from '../texts';
import type { FormOptions, Row } from '../types';
import { OvertakingNotice } from './OvertakingNotice';
import { RecordBase } from './RecordBase';
import { RecordFields } from './RecordFields';
import { useDeclaration, useRecordForm, type RecordFormProps } from './useRecordForm';

interface DialogProps extends RecordFormProps {
  onSaved?: (record: Row) => void;
  onClose: () => void;
}

function FormInDialog({ onSaved, onClose, ...props }: DialogProps): ReactNode {
  const { Created } = props.form;
  const [created, setCreated] = useState<Row>();
  const { overtaking, ...form } = useRecordForm(props, (record) => {
    onSaved?.(record);
    if (Created) setCreated(record);
    else onClose();
  });
  if (Created && created) return <Created record={created} onClose={onClose} />;
  return (
    <FormDialog {...form} resource={props.resource.name} size={props.form.size} onClose={onClose}>
      {overtaking && <OvertakingNotice resource={props.resource.name} overtaking={overtaking} />}
      <RecordFields {...props} />
    </FormDialog>
  );
}

export function RecordDialog({ id, ...props }: DialogProps & { id?: number }): ReactNode {
  const listText = useListText(props.list);
  return (
    <RecordBase
      resource={props.resource.name}
      id={id}
      waiting={({ error, refetch }) =>
        error && (
          <Modal title={listText('edit')} size="small" onClose={props.onClose}>
            <ErrorState error={error} onRetry={refetch} />
          </Modal>
        )
      }
    >
      <FormInDialog {...props} />
    </RecordBase>
  );
}

/** Opens a record in its resource's edit dialog from another screen. */
export function EditRecordDialog({
  resource: name,
  section,
  ...props
}: {
  resource: string;
  /** The title of the one section to show, in place of the whole form. */
  section?: string;
  id: number;
  onClose: () => void;
}): ReactNode {
  const resource = useDeclaration(name);
  const [list] = resource.lists;
  if (!isForm(list?.edit)) return null;
  const { size, sections } = list.edit;
  const form = section ? { size, sections: sections.filter(({ title }) => title === section) } : list.edit;
  return <RecordDialog {...props} {...{ resource, list, form }} />;
}

interface QuickCreateProps extends Pick<DialogProps, 'storeId' | 'preset' | 'onSaved' | 'onClose'> {
  /** A resource's name. */
  resource: string;
  fields: string[];
}

export function QuickCreateForm({ resource: name, fields, ...props }: QuickCreateProps): ReactNode {
  const resource = useDeclaration(name);
  const list = { name, fields: resource.fields, texts: `resources.${name}.quick` };
  const form: FormOptions = { size: 'small', sections: [{ fields }] };
  return <RecordDialog {...props} {...{ resource, list, form }} />;
}

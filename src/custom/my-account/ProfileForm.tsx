import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { api } from '../../providers/api';
import type { Schemas } from '../../providers/apiTypes';
import { FieldInput } from '../../schema/form/FieldInput';
import { useDeclaration } from '../../schema/form/useRecordForm';
import { changesOf, fieldsNamed, initialValues, type Values } from '../../schema/form/values';
import { EditorForm, FormNotices } from '../../ui/form/EditorForm';
import { useEditor } from '../../ui/form/useEditor';
import { FieldGrid, Section } from '../../ui/Section';

const EDITABLE = ['name', 'email', 'phone', 'identity_number', 'address'];
const READ_ONLY = ['user_name', 'role_name', 'status'];

export function ProfileForm({ account }: { account: Schemas['Account'] }): ReactNode {
  const translate = useTranslate();
  const fields = fieldsNamed(useDeclaration('accounts'), [...EDITABLE, ...READ_ONLY], useAccess());
  const editor = useEditor<Values>({ defaultValues: initialValues(fields, account), draft: 'my_account' });
  const save = editor.submit((values) =>
    api.put('/update-my-account-info', { body: changesOf(fields, values, editor.unsaved.saved) }),
  );
  return (
    <EditorForm editor={editor} resource="accounts" onSubmit={save}>
      <Section title={translate('resources.accounts.profile')}>
        <FormNotices editor={editor} />
        <FieldGrid>
          {fields.map(([name, field]) => (
            <FieldInput
              key={name}
              name={name}
              field={{ ...field, ...(READ_ONLY.includes(name) && { readOnly: true, required: false }) }}
              autoFocus={false}
            />
          ))}
        </FieldGrid>
        <Button
          type="submit"
          variant="contained"
          loading={editor.isSaving}
          sx={{ display: 'flex', mt: 2, ml: 'auto' }}
        >
          {translate('actions.save')}
        </Button>
      </Section>
    </EditorForm>
  );
}

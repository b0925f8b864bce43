import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate, useParams } from 'react-router-dom';
import { EditorForm, FormNotices } from '../../ui/form/EditorForm';
import { PageHeader } from '../../ui/PageHeader';
import { Section } from '../../ui/Section';
import { Loaded } from '../../ui/states';
import type { Resource, ResourceList } from '../types';
import { RecordFields } from './RecordFields';
import { useRecord, useRecordForm, type RecordFormProps } from './useRecordForm';

type PageProps = RecordFormProps & { list: ResourceList };

function FormOnPage(props: PageProps): ReactNode {
  const { resource, list, record } = props;
  const translate = useTranslate();
  const navigate = useNavigate();
  const { title, ...form } = useRecordForm(props, () => record ?? navigate(list.path));
  return (
    <EditorForm {...form} resource={resource.name} sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={title} back={list.path}>
        {!form.readOnly && (
          <Button type="submit" variant="contained" loading={form.editor.isSaving}>
            {translate('actions.save')}
          </Button>
        )}
      </PageHeader>
      <FormNotices editor={form.editor} />
      <RecordFields {...props} Section={Section} />
    </EditorForm>
  );
}

function EditPage({ id, ...props }: PageProps & { id: string }): ReactNode {
  return (
    <Loaded query={useRecord(props.resource, id)}>
      {(record) => <FormOnPage {...props} record={record} />}
    </Loaded>
  );
}

/** A list's declared form as a page: for the record in the URL, or else for a new one. */
export function RecordPage({ resource, list }: { resource: Resource; list: ResourceList }): ReactNode {
  const { id } = useParams();
  const form = id ? list.edit : (list.create ?? list.edit);
  if (!form || !('sections' in form)) return null;
  return id ? (
    <EditPage key={id} {...{ id, resource, list, form }} />
  ) : (
    <FormOnPage {...{ resource, list, form }} />
  );
}

import { Alert, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { useApiQuery } from '../../../providers/useApi';
import { FieldInputs } from '../../../schema/form/FieldInput';
import { OvertakingNotice } from '../../../schema/form/OvertakingNotice';
import { useRecordEditor } from '../../../schema/form/useRecordEditor';
import type { NamedField } from '../../../schema/form/values';
import { HistoryButton } from '../../../schema/history/HistoryButton';
import { EditorForm, FormNotices } from '../../../ui/form/EditorForm';
import { PageHeader } from '../../../ui/PageHeader';
import { FieldGrid, Section } from '../../../ui/Section';
import { useOneStore, useStoreOf } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';

export type Business = Schemas['Business'];

interface BusinessSettingsProps {
  /** A locale key. */
  title: string;
  fields: NamedField[];
  /** Below the form. */
  children?: (business: Business) => ReactNode;
}

function BusinessForm({
  business,
  title,
  fields,
}: BusinessSettingsProps & { business: Business }): ReactNode {
  const translate = useTranslate();
  const path = { id: business.id };
  const { editor, onSubmit, overtaking } = useRecordEditor({
    fields,
    record: business,
    draft: `${title}.${business.id}`,
    reload: async () => (await dataProvider.read('/businesses/{id}', { path })).data,
    write: (body) => dataProvider.put('/businesses/{id}', { path, body }),
  });
  return (
    <EditorForm editor={editor} resource="businesses" onSubmit={onSubmit} readOnly={!business.is_editable}>
      <Section title={business.name}>
        <FormNotices editor={editor} />
        {overtaking && <OvertakingNotice resource="businesses" overtaking={overtaking} />}
        <FieldGrid>
          <FieldInputs fields={fields} />
        </FieldGrid>
        {business.is_editable ? (
          <Button
            type="submit"
            variant="contained"
            loading={editor.isSaving}
            sx={{ display: 'flex', mt: 2, ml: 'auto' }}
          >
            {translate('actions.save')}
          </Button>
        ) : (
          <Alert severity="info" role="note" sx={{ mt: 2 }}>
            {translate('resources.businesses.owners_only')}
          </Alert>
        )}
      </Section>
    </EditorForm>
  );
}

/** A page that edits some fields of the business of the store in the header. */
export function BusinessSettings(props: BusinessSettingsProps): ReactNode {
  const translate = useTranslate();
  const id = useStoreOf(useOneStore())?.business_id ?? 0;
  const query = useApiQuery('/businesses/{id}', { path: { id } });
  return (
    <Stack sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={translate(props.title)} action={<HistoryButton entity="business" id={id} />} />
      <Loaded query={query}>
        {({ data }) => (
          <Stack spacing={2}>
            <BusinessForm key={data.id} {...props} business={data} />
            {props.children?.(data)}
          </Stack>
        )}
      </Loaded>
    </Stack>
  );
}

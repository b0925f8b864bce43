import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useRecordContext, useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router-dom';
import { BottomBar } from '../../ui/BottomBar';
import { EditorForm, FormNotices } from '../../ui/form/EditorForm';
import { PageHeader } from '../../ui/PageHeader';
import { Section } from '../../ui/Section';
import { ErrorState, LoadingState } from '../../ui/states';
import { HEADER_HEIGHT } from '../../ui/theme';
import { useIsPhone } from '../../ui/useIsPhone';
import { usePageStore } from '../../ui/shownStore';
import { isForm } from '../editors';
import type { Resource, ResourceList } from '../types';
import { OvertakingNotice } from './OvertakingNotice';
import { RecordBase } from './RecordBase';
import { RecordFields } from './RecordFields';
import { useRecordForm, type RecordFormProps } from './useRecordForm';

/** The parts of a form that a page lays out. */
export interface FrameProps {
  title: string;
  back: string;
  /** For the header. A phone has it under the form. */
  save: ReactNode;
  isDirty: boolean;
  fields: ReactNode;
  /** Puts the `<form>` around the button and the fields. */
  inForm: (parts: ReactNode) => ReactNode;
}

type Frame = (form: FrameProps) => ReactNode;

export const FORM_WIDTH = 920;

// A long form is saved from wherever it was changed.
export const PINNED = {
  position: 'sticky',
  top: HEADER_HEIGHT,
  zIndex: 3,
  display: 'flow-root',
  m: '-16px -16px 0',
  p: '16px 16px 0',
  bgcolor: 'background.default',
} as const;

const formAlone: Frame = ({ title, back, save, fields, inForm }) =>
  inForm(
    <Box sx={{ maxWidth: FORM_WIDTH, mx: 'auto' }}>
      <Box sx={save ? PINNED : undefined}>
        <PageHeader title={title} back={back} action={save} />
      </Box>
      {fields}
    </Box>,
  );

function FormOnPage({ frame, ...props }: RecordFormProps & { list: ResourceList; frame: Frame }): ReactNode {
  const { resource, list } = props;
  const record = useRecordContext();
  const translate = useTranslate();
  const navigate = useNavigate();
  const { title, overtaking, ...form } = useRecordForm(props, () => record ?? navigate(list.path));
  const storeId = useWatch({ control: form.editor.form.control, name: 'store_id' }) as
    | number
    | null
    | undefined;
  usePageStore(storeId ?? undefined, record && list.path);
  const isPhone = useIsPhone();
  const save = !form.readOnly && (
    <Button type="submit" variant="contained" fullWidth={isPhone} loading={form.editor.isSaving}>
      {translate('actions.save')}
    </Button>
  );
  const fields = (
    <>
      <FormNotices editor={form.editor} />
      {overtaking && <OvertakingNotice resource={resource.name} overtaking={overtaking} />}
      <RecordFields {...props} storeId={storeId ?? undefined} Section={Section} />
      {isPhone && save && <BottomBar>{save}</BottomBar>}
    </>
  );
  return frame({
    title,
    back: list.path,
    save: !isPhone && save,
    isDirty: form.editor.unsaved.isDirty(),
    fields,
    inForm: (parts) => (
      <EditorForm {...form} resource={resource.name}>
        {parts}
      </EditorForm>
    ),
  });
}

interface RecordPageProps {
  resource: Resource;
  list: ResourceList;
  frame?: Frame;
}

/** A list's declared form as a page: for the record in the URL, or else for a new one. */
export function RecordPage({ resource, list, frame = formAlone }: RecordPageProps): ReactNode {
  const { id } = useParams();
  const form = id ? list.edit : (list.create ?? list.edit);
  if (!isForm(form)) return null;
  return (
    <RecordBase
      resource={resource.name}
      id={id}
      waiting={({ error, refetch }) =>
        error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />
      }
    >
      <FormOnPage {...{ resource, list, form, frame }} />
    </RecordBase>
  );
}

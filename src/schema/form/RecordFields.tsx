import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import { Alert, Stack, Tab, Tabs, Typography } from '@mui/material';
import { Suspense, useState, type ComponentType, type ReactNode } from 'react';
import { useRecordContext, useTranslate } from 'react-admin';
import { useFormState, useWatch } from 'react-hook-form';
import { passes, useAccess } from '../../providers/access';
import { StoreInput } from '../../ui/form/PickerInput';
import { FieldGrid } from '../../ui/Section';
import { useShownStoreId, useStoreOf } from '../../ui/shownStore';
import { LoadingState } from '../../ui/states';
import { RecordHistory } from '../history/RecordHistory';
import type { Row } from '../types';
import { FieldInputs } from './FieldInput';
import { useIsShared } from './useIsShared';
import type { RecordFormProps } from './useRecordForm';
import { fieldsNamed, forRecord, type NamedField } from './values';

type Frame = ComponentType<{ title?: string; children: ReactNode }>;

const PlainSection: Frame = ({ title, children }) => (
  <section>
    {title && (
      <Typography variant="h3" sx={{ mb: 2, mt: 0.5 }}>
        {title}
      </Typography>
    )}
    {children}
  </section>
);

/** A form's sections and, for a saved record, its other tabs. */
export function RecordFields({
  Section = PlainSection,
  ...props
}: RecordFormProps & { Section?: Frame }): ReactNode {
  const { list, form, storeId } = props;
  const record = useRecordContext<Row & { store_id?: number }>();
  const translate = useTranslate();
  const access = useAccess();
  const tabs = record ? (form.tabs ?? []).filter((tab) => passes(tab, access)) : [];
  const history = record && !access.isSalesStaff ? form.history : undefined;
  const labels = ['form.details', ...tabs.map(({ label }) => label), ...(history ? ['history.name'] : [])];
  const asksStore =
    !record &&
    storeId === undefined &&
    list.storeFilter !== false &&
    !form.sections.some(({ fields }) => fields.includes('store_id'));

  const isShared = useIsShared();
  // The header does not name the store of a dialog's record.
  const [store, shownStoreId] = [useStoreOf(record?.store_id), useShownStoreId()];

  // Saving returns to the fields, where its messages appear.
  const { submitCount } = useFormState();
  const [chosen, setChosen] = useState({ tab: 0, submitCount });
  const tab = chosen.submitCount === submitCount ? chosen.tab : 0;
  const Other = tabs[tab - 1]?.Component;

  const shown = useWatch({
    compute: (values) => form.sections.map(({ shownWhen }) => shownWhen?.(values) ?? true),
  });

  const asShown = ([name, field]: NamedField): NamedField => [
    name,
    { requiredMessage: form.requiredMessage, ...(record ? forRecord([name, field], record, access) : field) },
  ];

  return (
    <>
      {/* The form waits for it, or else it would push the fields down under the user's finger. */}
      {record && form.Summary && <form.Summary record={record} />}
      {labels.length > 1 && (
        <Tabs
          value={tab}
          onChange={(_, next: number) => setChosen({ tab: next, submitCount })}
          variant="scrollable"
          sx={{ mt: -1.5, mb: 2.5 }}
        >
          {labels.map((label) => (
            <Tab key={label} label={translate(label)} />
          ))}
        </Tabs>
      )}
      <Stack spacing={2} sx={{ display: tab > 0 ? 'none' : undefined }}>
        {form.sharedNote && isShared && (
          <Alert severity="info" role="note" icon={<StorefrontOutlined fontSize="inherit" />}>
            {translate(form.sharedNote)}{' '}
            {store && store.id !== shownStoreId && <b>{translate('form.shown_in', { store: store.name })}</b>}
          </Alert>
        )}
        {form.sections.map(
          ({ title, fields, feature }, section) =>
            shown[section] &&
            passes({ feature }, access) && (
              <Section key={section} title={title && translate(title)}>
                <FieldGrid>
                  <FieldInputs
                    fields={fieldsNamed(list, fields, access).map(asShown)}
                    autoFocus={!record && section === 0}
                  />
                  {asksStore && section === 0 && <StoreInput />}
                </FieldGrid>
              </Section>
            ),
        )}
      </Stack>
      <Suspense fallback={<LoadingState />}>{Other && record && <Other record={record} />}</Suspense>
      {history && record && tab > tabs.length && (
        <Section>
          <RecordHistory entity={history} id={record.id} />
        </Section>
      )}
    </>
  );
}

import { Badge, Box, Tab, Tabs, Typography } from '@mui/material';
import { Suspense, useState, type ReactNode } from 'react';
import { useRecordContext, useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { accessOf, passes, useAccess } from '../../providers/access';
import { PageHeader } from '../../ui/PageHeader';
import { Section } from '../../ui/Section';
import { LoadingState } from '../../ui/states';
import { Thumbnail } from '../../ui/Thumbnail';
import { useIsPhone } from '../../ui/useIsPhone';
import { isForm } from '../editors';
import { FORM_WIDTH, PINNED, RecordPage, type FrameProps } from '../form/RecordPage';
import { RecordHistory } from '../history/RecordHistory';
import { FieldValue } from '../list/FieldValue';
import type { Activity, ActivityTab, Resource, ResourceList, Row } from '../types';

type Saved = Row & { store_id: number; status: number; image_path?: string | null };

const FORM_TAB = 'details';

const CAPTION = {
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 2,
  mt: -2,
  pb: 0.5,
  pl: { sm: 4 },
  overflowWrap: 'anywhere',
} as const;

const PHONE_ACTIONS = {
  display: 'flex',
  flexWrap: 'wrap-reverse',
  gap: 1,
  mb: 1.5,
  '& > .MuiButton-root': { flex: '1 1 auto', minWidth: '30%', minHeight: 44 },
  '&:empty': { display: 'none' },
} as const;

interface ActivityPageProps {
  resource: Resource;
  list: ResourceList;
  activity: Activity<Row>;
}

function Frame({ list, activity, ...form }: FrameProps & Omit<ActivityPageProps, 'resource'>): ReactNode {
  const { Actions, Overview } = activity;
  const record = useRecordContext() as Saved;
  const translate = useTranslate();
  const isPhone = useIsPhone();
  // The features are those of the record's business, whichever store the header had.
  const access = accessOf(useAccess().user, record.store_id);
  const entity = isForm(list.edit) && !access.isSalesStaff ? list.edit.history : undefined;

  const overview = (): ReactNode => (
    <>
      {isPhone && (
        <Box sx={PHONE_ACTIONS}>
          <Actions record={record} />
        </Box>
      )}
      <Overview record={record} />
    </>
  );
  const history = (): ReactNode => (
    <Section>{entity && <RecordHistory entity={entity} id={record.id} />}</Section>
  );
  const declared: ActivityTab<Row>[] = [
    { name: 'activity', label: 'activity.overview', render: overview },
    ...activity.tabs,
    { name: FORM_TAB, label: 'form.details', render: () => null },
    { name: 'history', label: 'history.name', shownFor: () => entity !== undefined, render: history },
  ];
  const tabs = declared.filter(
    (tab) =>
      passes(tab, access) &&
      (!tab.permission || access.can(tab.permission)) &&
      (tab.shownFor?.(record) ?? true),
  );

  const [params, setParams] = useSearchParams();
  const asked = params.get('tab') ?? FORM_TAB;
  const tab = tabs.find(({ name }) => name === asked) ?? tabs[0];
  const isOnForm = tab?.name === FORM_TAB;
  // Once drawn the form is only hidden, so that its inputs keep what was typed.
  const [hasForm, setHasForm] = useState(false);
  if (!hasForm && isOnForm) setHasForm(true);

  const status = list.fields?.status;
  const badge = (record.image_path ?? record.status === 0) && (
    <>
      {record.image_path && <Thumbnail source={record.image_path} />}
      {status && record.status === 0 && <FieldValue field={status} value={record.status} />}
    </>
  );
  const top = (
    <>
      <Box sx={isOnForm && !isPhone ? PINNED : undefined}>
        <PageHeader title={form.title} badge={badge} back={list.path}>
          {isOnForm ? form.save : !isPhone && <Actions record={record} />}
        </PageHeader>
        <Typography component="div" variant="body2" color="textSecondary" sx={CAPTION}>
          {activity.caption(record).map((part, index) => part && <span key={index}>{part}</span>)}
        </Typography>
      </Box>
      <Tabs
        value={tab?.name}
        onChange={(_, next: string) => setParams(next === FORM_TAB ? {} : { tab: next }, { replace: true })}
        variant="scrollable"
        aria-label={form.title}
        sx={{ mb: 2, '& .MuiTab-root': { minWidth: 0, px: 1.25 }, '& .MuiTabs-scrollButtons': { width: 24 } }}
      >
        {tabs.map(({ name, label }) => {
          const isUnsaved = name === FORM_TAB && !isOnForm && form.isDirty;
          return (
            <Tab
              key={name}
              value={name}
              title={isUnsaved ? translate('form.unsaved_title') : undefined}
              label={
                <Badge color="warning" variant="dot" invisible={!isUnsaved}>
                  {translate(label)}
                </Badge>
              }
            />
          );
        })}
      </Tabs>
      <Box hidden={!isOnForm} sx={{ maxWidth: FORM_WIDTH }}>
        <Suspense fallback={<LoadingState />}>{hasForm && form.fields}</Suspense>
      </Box>
    </>
  );
  return (
    <>
      {form.inForm(top)}
      <Suspense key={tab?.name} fallback={<LoadingState />}>
        {tab?.render(record)}
      </Suspense>
    </>
  );
}

/** A saved record's page. Its address alone shows the form, and `tab` names any other part. */
export function ActivityPage({ resource, list, activity }: ActivityPageProps): ReactNode {
  const edit = isForm(list.edit) ? { ...list.edit, tabs: undefined, history: undefined } : undefined;
  return (
    <RecordPage
      resource={resource}
      list={{ ...list, edit }}
      frame={(form) => <Frame {...form} {...{ list, activity }} />}
    />
  );
}

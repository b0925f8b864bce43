import LockOutlined from '@mui/icons-material/LockOutlined';
import { Tab, Tabs } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { today } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import { PageHeader } from '../../../ui/PageHeader';
import { EmptyState } from '../../../ui/states';
import { useOneStore } from '../../../ui/shownStore';
import { useUrlState } from '../../../ui/useUrlState';
import { ImportSteps } from './ImportSteps';
import { subjectsOf, type Subject } from './subjects';
import type { Options } from './useImport';

/** Each subject keeps its file while another is on screen. The opening date is shared. */
export function ImportPage(): ReactNode {
  const translate = useTranslate();
  const subjects = subjectsOf(useAccess());
  const [params, change] = useUrlState();
  const [chosen, setOptions] = useState<Omit<Options, 'store_id'>>({ date: today(), vat: null });
  const options = { ...chosen, store_id: useOneStore() };
  const shown = subjects.find(({ value }) => value === params.get('subject')) ?? subjects[0];
  const show = (subject: Subject['value']): void => change({ subject });

  if (!shown) return <EmptyState title={translate('import.not_permitted')} icon={<LockOutlined />} />;
  return (
    <>
      <PageHeader title={translate('import.name')} />
      <Tabs
        value={shown.value}
        onChange={(_, value) => show(value)}
        variant="scrollable"
        sx={{ mt: -1, mb: 2 }}
      >
        {subjects.map(({ value }) => (
          <Tab key={value} value={value} label={translate(`import.${value}.name`)} />
        ))}
      </Tabs>
      {subjects.map((subject, index) => (
        <ImportSteps
          key={subject.value}
          {...{ subject, options, show }}
          isShown={subject === shown}
          next={subjects[index + 1]}
          onOptions={setOptions}
        />
      ))}
    </>
  );
}

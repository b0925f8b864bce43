import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { Section } from '../../../ui/Section';
import { SheetColumns } from '../../../editor/sheets/SheetColumns';
import type { Subject } from './subjects';
import type { Import } from './useImport';

export function ColumnsStep({ subject, job }: { subject: Subject; job: Import }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const { layout, answer } = job;
  const { mapping = [], sheet = [] } = answer?.refusal?.errors ?? {};
  const faults = [...sheet, ...mapping].join('\n');
  return (
    <Section title={translate('import.columns.title')}>
      {faults && (
        <Alert severity="error" sx={{ mb: 2.5 }}>
          {faults}
        </Alert>
      )}
      {!subject.openingPermissions.every(can) && (
        <Alert severity="info" role="note" sx={{ mb: 2.5 }}>
          {translate(`import.${subject.value}.no_opening`)}
        </Alert>
      )}
      {layout ? (
        <SheetColumns
          layout={layout}
          corrections={job.corrections}
          correct={job.correct}
          readOnly={job.isWriting}
        />
      ) : (
        <Typography color="textSecondary">{translate('import.columns.waiting')}</Typography>
      )}
    </Section>
  );
}

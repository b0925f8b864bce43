import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { DownloadButton } from '../../../ui/DownloadButton';
import { Section } from '../../../ui/Section';
import { FileChooser } from '../../../editor/sheets/FileChooser';
import type { Subject } from './subjects';
import type { Import } from './useImport';

export function FileStep({ subject, job }: { subject: Subject; job: Import }): ReactNode {
  const { file, choose, isWriting, progress, answer } = job;
  const translate = useTranslate();
  return (
    <Section title={translate('import.file.title')}>
      <FileChooser
        {...{ file, choose, isWriting }}
        isReading={Boolean(progress)}
        refusal={answer?.refusal?.errors?.file?.join('\n')}
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mt: 1.5 }}>
        <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 260px' }}>
          {translate(`import.${subject.value}.hint`)}
        </Typography>
        <DownloadButton
          label={translate('import.file.template')}
          path={`${subject.api}/template`}
          variant="text"
        />
      </Box>
    </Section>
  );
}

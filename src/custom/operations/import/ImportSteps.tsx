import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { ColumnsStep } from './ColumnsStep';
import { FileStep } from './FileStep';
import { Imported } from './Imported';
import { NearMatches } from './NearMatches';
import { NoteList } from '../../../editor/sheets/NoteList';
import { OptionsStep } from './OptionsStep';
import { PastImports } from './PastImports';
import { PreviewStep } from './PreviewStep';
import { badRowsOf, nearMatchesOf } from './sendImport';
import type { Subject } from './subjects';
import { useImport, type Options } from './useImport';

interface ImportStepsProps {
  subject: Subject;
  isShown: boolean;
  next: Subject | undefined;
  show: (subject: Subject['value']) => void;
  options: Options;
  onOptions: (options: Options) => void;
}

export function ImportSteps({
  subject,
  isShown,
  next,
  show,
  options,
  onOptions,
}: ImportStepsProps): ReactNode {
  const job = useImport(subject, options);
  const { done } = job;
  const answer = job.answer ?? job.formerAnswer;
  if (!isShown) return null;

  const warnings = <NoteList kind="warnings" notes={(done ?? answer?.result)?.warnings} />;
  if (done) {
    return (
      <Stack spacing={2} sx={{ maxWidth: 720 }}>
        <Imported
          {...{ subject, next, show }}
          result={done}
          storeId={options.store_id}
          onAnother={job.startOver}
        />
        {warnings}
      </Stack>
    );
  }
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 360px' },
      }}
    >
      <Stack spacing={2}>
        <FileStep {...{ subject, job }} />
        <NoteList kind="problems" notes={badRowsOf(answer)} />
        <NearMatches questions={nearMatchesOf(answer)} job={job} />
        {warnings}
        <ColumnsStep {...{ subject, job }} />
      </Stack>
      <Stack spacing={2} sx={{ position: { lg: 'sticky' }, top: 72 }}>
        <OptionsStep {...{ subject, job, options }} onChange={onOptions} />
        <PreviewStep {...{ subject, job }} />
        {!job.file && <PastImports key={options.store_id} subject={subject} storeId={options.store_id} />}
      </Stack>
    </Box>
  );
}

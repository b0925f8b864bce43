import { Alert, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { errorMessage } from '../../../providers/apiError';
import { ProgressBar } from '../../../ui/ProgressBar';
import { Section } from '../../../ui/Section';
import { Figures } from './Figures';
import type { Refusal } from './sendImport';
import type { Subject } from './subjects';
import type { Import } from './useImport';

/** Bad rows and faulty choices are told where they are mended, so here they are only summed up. */
function summaryOf({ rows = [], errors = {}, message }: Refusal): string {
  if (rows.some(({ is_question }) => !is_question)) return 'import.preview.bad_rows';
  if (rows.length > 0) return 'import.preview.questions';
  return Object.keys(errors).length > 0 ? 'import.preview.bad_choices' : message;
}

export function PreviewStep({ subject, job }: { subject: Subject; job: Import }): ReactNode {
  const translate = useTranslate();
  const { answer, progress, failure } = job;
  const summary = answer?.refusal && summaryOf(answer.refusal);
  const problem = failure ? errorMessage(failure) : summary && translate(summary);
  return (
    <Section title={translate('import.preview.title')}>
      <Stack spacing={2}>
        {answer?.result && <Figures subject={subject} result={answer.result} />}
        {!answer && !progress && !failure && (
          <Typography color="textSecondary">{translate('import.preview.waiting')}</Typography>
        )}
        {progress && !job.isWriting && (
          <ProgressBar {...progress} label={translate(`tasks.stages.${progress.stage}`)} />
        )}
        {problem && !progress && (
          <Alert severity={!failure && summary === 'import.preview.questions' ? 'warning' : 'error'}>
            {problem}
            {Boolean(failure && answer?.result) && `\n${translate('import.preview.safe_to_retry')}`}
          </Alert>
        )}
        {failure ? (
          <Button variant="outlined" size="large" onClick={job.checkAgain}>
            {translate('import.preview.check_again')}
          </Button>
        ) : (
          <Button
            variant="contained"
            size="large"
            disabled={!answer?.result || Boolean(progress)}
            loading={job.isWriting}
            onClick={job.confirm}
          >
            {translate(`import.${subject.value}.confirm`)}
          </Button>
        )}
      </Stack>
    </Section>
  );
}

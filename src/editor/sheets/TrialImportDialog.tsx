import { Alert, Button, DialogActions, DialogContent, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { ApiError, errorMessage } from '../../providers/apiError';
import type { Schemas } from '../../providers/apiTypes';
import { toFormData } from '../../providers/formData';
import { followTask } from '../../providers/tasks';
import { useAction } from '../../providers/useApi';
import { Modal } from '../../ui/Modal';
import { type Stat, StatStrip } from '../../ui/StatStrip';
import type { Layout, SheetCorrections } from './corrections';
import { FileChooser } from './FileChooser';
import { NoteList } from './NoteList';
import { SheetColumns } from './SheetColumns';

interface Attempt extends SheetCorrections {
  file: File;
}

interface Outcome {
  layout: Layout;
  warnings: ComponentProps<typeof NoteList>['notes'];
}

interface TrialImportProps<Result> {
  title: string;
  /** Sent with the file. They must not change once one is chosen. */
  terms: Record<string, string | number | null>;
  send(body: FormData): Promise<{ data: Result; message: string }>;
  statsOf(result: Result): Stat[];
  maxRows?: number;
  /** Beside a trial's figures. */
  remark: string;
  /** Shown until a file is chosen. */
  children: ReactNode;
  onClose: () => void;
}

const refusalOf = (error: unknown): Partial<Schemas['ImportRefusal']> =>
  error instanceof ApiError ? error.body : {};

/** Tries the file whenever it or a column changes, and saves nothing until the user confirms. */
export function TrialImportDialog<Result extends Outcome>(props: TrialImportProps<Result>): ReactNode {
  const { title, terms, statsOf, remark, children, onClose } = props;
  const translate = useTranslate();
  const [layout, setLayout] = useState<Layout>();
  const send = ({ mapping, ...fields }: Attempt, dry_run: boolean) =>
    followTask(props.send(toFormData({ ...fields, ...terms, dry_run, mapping: JSON.stringify(mapping) })));
  const trial = useMutation({ mutationFn: (tried: Attempt) => send(tried, true) });
  const write = useAction((tried: Attempt) => send(tried, false), onClose);
  const tryOut = (tried: Attempt): void =>
    trial.mutate(tried, { onSettled: (reply, error) => setLayout((reply?.data ?? refusalOf(error)).layout) });
  const { variables: attempt, error } = trial;
  const result = trial.data?.data;

  return (
    <Modal title={title} size="large" onClose={onClose}>
      <DialogContent dividers>
        <Stack spacing={2} useFlexGap>
          <div>
            <FileChooser
              file={attempt?.file}
              choose={(file) => tryOut({ file })}
              maxRows={props.maxRows}
              isReading={trial.isPending}
              isWriting={write.isPending}
              refusal={error ? errorMessage(error) : undefined}
            />
          </div>
          {!attempt && children}
          {result && (
            <div role="status">
              <StatStrip stats={statsOf(result)} />
              <Alert severity="info" role="note">
                {remark} {translate('import.preview.waiting')}
              </Alert>
            </div>
          )}
          <NoteList kind="problems" notes={refusalOf(error).rows} />
          <NoteList kind="warnings" notes={result?.warnings} />
          {attempt && layout && (
            <div>
              <SheetColumns
                layout={layout}
                corrections={attempt}
                correct={(next) => tryOut({ ...next, file: attempt.file })}
                readOnly={write.isPending}
              />
            </div>
          )}
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button color="secondary" onClick={onClose}>
          {translate('actions.cancel')}
        </Button>
        <Button
          variant="contained"
          disabled={!result}
          loading={write.isPending}
          onClick={() => attempt && write.mutate(attempt)}
        >
          {translate('actions.save')}
        </Button>
      </DialogActions>
    </Modal>
  );
}

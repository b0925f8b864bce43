import { Alert, Button, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../../domain/quantity';
import { ApiError, errorMessage } from '../../../providers/apiError';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { toFormData } from '../../../providers/formData';
import { refreshData } from '../../../providers/queryClient';
import { followTask } from '../../../providers/tasks';
import { Modal } from '../../../ui/Modal';
import { StatStrip } from '../../../ui/StatStrip';
import type { SheetCorrections } from '../../../editor/sheets/corrections';
import { FileChooser } from '../../../editor/sheets/FileChooser';
import { NoteList } from '../../../editor/sheets/NoteList';
import { SheetColumns } from '../../../editor/sheets/SheetColumns';
import type { Account } from './types';

const DATE_ORDERS = ['dmy', 'mdy'] as const;

interface Attempt extends SheetCorrections {
  file: File;
  date_order?: (typeof DATE_ORDERS)[number];
}

type Refusal = Partial<Schemas['StatementRefusal']>;

function Outcome({ result }: { result: Schemas['StatementResult'] }): ReactNode {
  const translate = useTranslate();
  const { created, skipped, matched, warnings } = result;
  return (
    <div role="status">
      <StatStrip
        stats={[
          {
            label: translate('fields.new_lines'),
            value: formatQuantity(created),
          },
          {
            label: translate('fields.known_lines'),
            value: formatQuantity(skipped),
          },
          {
            label: translate('bank.booked_by_code'),
            value: formatQuantity(matched),
            tone: 'success',
          },
          {
            label: translate('fields.open'),
            value: formatQuantity(created - matched),
            tone: created > matched ? 'warning' : undefined,
          },
        ]}
      />
      <NoteList kind="warnings" notes={warnings} />
    </div>
  );
}

/** A file is imported as soon as it is chosen, since a second import doubles nothing. Columns are asked for only when in doubt. */
export function ImportDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const [attempt, setAttempt] = useState<Attempt>();
  const [wantsColumns, setWantsColumns] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>({});
  const upload = useMutation({
    mutationFn({ mapping, ...fields }: Attempt) {
      const form = {
        ...fields,
        fund_id: account.id,
        file_name: fields.file.name,
        mapping: JSON.stringify(mapping),
      };
      return followTask(dataProvider.act('/bank-lines/import', { body: toFormData(form) }));
    },
    onMutate: setAttempt,
    onSettled(_, error) {
      setRefusal(error instanceof ApiError ? error.body : {});
      refreshData();
    },
  });
  const { data, error, isPending, mutate } = upload;
  const { layout, errors = {}, rows } = refusal;
  const showsColumns = layout && (wantsColumns || 'mapping' in errors);
  const isMappingRefused = error && attempt?.mapping && attempt === upload.variables;

  /** Another sheet or header row has other columns, which only the server can tell. */
  function correct(from: Attempt, corrections: SheetCorrections): void {
    if (corrections.mapping) setAttempt({ ...from, ...corrections });
    else mutate({ file: from.file, ...corrections });
  }

  return (
    <Modal title={`${translate('fields.bank_statement')} · ${account.name}`} size="large" onClose={onClose}>
      <DialogContent dividers>
        <Stack spacing={2} useFlexGap>
          <div>
            <FileChooser
              file={attempt?.file}
              choose={(file) => mutate({ file })}
              isReading={isPending}
              isWriting={isPending}
              refusal={error && !showsColumns ? errorMessage(error) : undefined}
            />
          </div>
          {!attempt && <Typography color="textSecondary">{translate('bank.import_hint')}</Typography>}
          {data && <Outcome result={data.data} />}
          {attempt && 'date_order' in errors && (
            <Stack direction="row" spacing={1}>
              {DATE_ORDERS.map((date_order) => (
                <Button
                  key={date_order}
                  variant="outlined"
                  disabled={isPending}
                  onClick={() => mutate({ ...attempt, date_order })}
                >
                  {translate(`bank.date_orders.${date_order}`)}
                </Button>
              ))}
            </Stack>
          )}
          <NoteList kind="problems" notes={rows} />
          {attempt && showsColumns && (
            <div>
              <Alert
                severity={isMappingRefused ? 'warning' : 'info'}
                sx={{ mb: 2.5, whiteSpace: 'pre-line' }}
              >
                {translate('bank.map_hint')}
                {isMappingRefused && `\n${errorMessage(error)}`}
              </Alert>
              <SheetColumns
                layout={layout}
                corrections={attempt}
                correct={(next) => correct(attempt, next)}
                readOnly={isPending}
              />
            </div>
          )}
        </Stack>
      </DialogContent>
      <DialogActions>
        {layout && !showsColumns && (
          <Button onClick={() => setWantsColumns(true)}>{translate('bank.check_columns')}</Button>
        )}
        {data ? (
          <Button key="done" variant="contained" autoFocus onClick={onClose}>
            {translate('actions.done')}
          </Button>
        ) : (
          <Button color="secondary" onClick={onClose}>
            {translate('actions.cancel')}
          </Button>
        )}
        {attempt && showsColumns && (
          <Button variant="contained" loading={isPending} onClick={() => mutate(attempt)}>
            {translate('fields.bank_statement')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}

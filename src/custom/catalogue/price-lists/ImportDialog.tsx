import { Alert, Button, DialogActions, DialogContent, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../../domain/quantity';
import { ApiError, errorMessage } from '../../../providers/apiError';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { toFormData } from '../../../providers/formData';
import { useAction } from '../../../providers/useApi';
import { Modal } from '../../../ui/Modal';
import { StatStrip } from '../../../ui/StatStrip';
import type { Layout, SheetCorrections } from '../../../editor/sheets/corrections';
import { FileChooser } from '../../../editor/sheets/FileChooser';
import { NoteList } from '../../../editor/sheets/NoteList';
import { SheetColumns } from '../../../editor/sheets/SheetColumns';
import type { PriceList } from './cells';

interface Attempt extends SheetCorrections {
  file: File;
}

const COUNTS = {
  created: 'import.figures.created',
  updated: 'import.figures.updated',
  unchanged: 'price_grid.import.unchanged',
  blank: 'price_grid.unlisted',
} as const;

const refusalOf = (error: unknown): Partial<Schemas['ImportRefusal']> =>
  error instanceof ApiError ? error.body : {};

/** Tries the file whenever it or a column changes, and saves nothing until the user confirms. */
export function ImportDialog({ list, onClose }: { list: PriceList; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const [layout, setLayout] = useState<Layout>();
  const send = ({ mapping, ...fields }: Attempt, dry_run: boolean) =>
    dataProvider.act('/price-lists/{id}/import', {
      path: { id: list.id },
      body: toFormData({ ...fields, dry_run, store_id: list.store_id, mapping: JSON.stringify(mapping) }),
    });
  const trial = useMutation({ mutationFn: (tried: Attempt) => send(tried, true) });
  const write = useAction((tried: Attempt) => send(tried, false), onClose);
  const tryOut = (tried: Attempt): void =>
    trial.mutate(tried, { onSettled: (reply, error) => setLayout((reply?.data ?? refusalOf(error)).layout) });
  const { variables: attempt, error } = trial;
  const result = trial.data?.data;

  return (
    <Modal title={`${translate('import.name')} · ${list.name}`} size="large" onClose={onClose}>
      <DialogContent dividers>
        <Stack spacing={2} useFlexGap>
          <div>
            <FileChooser
              file={attempt?.file}
              choose={(file) => tryOut({ file })}
              isReading={trial.isPending}
              isWriting={write.isPending}
              refusal={error ? errorMessage(error) : undefined}
            />
          </div>
          {!attempt && <Typography color="textSecondary">{translate('price_grid.import.hint')}</Typography>}
          {result && (
            <div role="status">
              <StatStrip
                stats={Object.entries(COUNTS).map(([name, label]) => ({
                  label: translate(label),
                  value: formatQuantity(result[name as keyof typeof COUNTS]),
                }))}
              />
              <Alert severity="info" role="note">
                {translate(list.prices_include_vat ? 'price_grid.with_vat' : 'price_grid.without_vat')}{' '}
                {translate('import.preview.waiting')}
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

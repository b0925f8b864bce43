import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useDataProvider, useResourceContext, useTranslate } from 'react-admin';
import { useAction } from '../../providers/useApi';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { IconAction } from '../../ui/IconAction';
import type { Row } from '../types';

interface DeleteButtonProps {
  records: (Row & { name?: string })[];
  /** Only an icon, as in a row. */
  compact?: boolean;
  onDone?: () => void;
}

/** Deletes records of the surrounding resource, after asking. */
export function DeleteButton({ records, compact, onDone }: DeleteButtonProps): ReactNode {
  const translate = useTranslate();
  const resource = useResourceContext() ?? '';
  const dataProvider = useDataProvider();
  const [isAsking, setAsking] = useState(false);
  const remove = useAction(
    () => dataProvider.deleteMany(resource, { ids: records.map(({ id }) => id) }).then(({ meta }) => meta),
    onDone,
  );
  const label = translate('actions.delete');
  const name = records.length === 1 && records[0]?.name;

  return (
    <>
      {compact ? (
        <IconAction label={label} aria-haspopup="dialog" onClick={() => setAsking(true)}>
          <DeleteOutlined />
        </IconAction>
      ) : (
        <Button
          color="error"
          variant="outlined"
          startIcon={<DeleteOutlined />}
          aria-haspopup="dialog"
          onClick={() => setAsking(true)}
        >
          {label}
        </Button>
      )}
      {isAsking && (
        <ConfirmDialog
          danger
          title={
            name
              ? translate('list.delete_named', { name })
              : translate('list.delete_title', { smart_count: records.length })
          }
          message={translate('list.delete_message')}
          confirmLabel={label}
          busy={remove.isPending}
          onConfirm={() => remove.mutate(undefined, { onSettled: () => setAsking(false) })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

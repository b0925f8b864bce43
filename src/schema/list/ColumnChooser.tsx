import ViewColumnOutlined from '@mui/icons-material/ViewColumnOutlined';
import { Button, DialogActions, DialogContent, FormGroup } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { DialogButton } from '../../ui/DialogButton';
import { CheckBox } from '../../ui/inputs/CheckBox';
import { Modal } from '../../ui/Modal';
import type { Columns } from './columns';

export function ColumnChooser({ columns }: { columns: Columns }): ReactNode {
  const translate = useTranslate();
  const title = translate('list.columns');
  return (
    <DialogButton compact label={title} icon={<ViewColumnOutlined />}>
      {(onClose) => (
        <Modal title={title} size="small" onClose={onClose}>
          <DialogContent dividers>
            <FormGroup>
              {columns.all.map((column) => (
                <CheckBox
                  key={column.name}
                  label={column.label}
                  value={column.isOn}
                  readOnly={column.isOn && columns.shown.length === 1}
                  onChange={() => columns.toggle(column)}
                />
              ))}
            </FormGroup>
          </DialogContent>
          <DialogActions>
            <Button color="secondary" onClick={columns.reset}>
              {translate('list.default_columns')}
            </Button>
            <Button variant="contained" onClick={onClose}>
              {translate('actions.done')}
            </Button>
          </DialogActions>
        </Modal>
      )}
    </DialogButton>
  );
}

import ViewColumnOutlined from '@mui/icons-material/ViewColumnOutlined';
import { Button, DialogActions, DialogContent, FormGroup } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { IconAction } from '../../ui/IconAction';
import { CheckBox } from '../../ui/inputs/SelectBox';
import { Modal } from '../../ui/Modal';
import type { Columns } from './columns';

export function ColumnChooser({ columns }: { columns: Columns }): ReactNode {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  const title = translate('list.columns');
  return (
    <>
      <IconAction label={title} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <ViewColumnOutlined />
      </IconAction>
      {isOpen && (
        <Modal title={title} size="small" onClose={() => setOpen(false)}>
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
            <Button variant="contained" onClick={() => setOpen(false)}>
              {translate('actions.done')}
            </Button>
          </DialogActions>
        </Modal>
      )}
    </>
  );
}

import UndoOutlined from '@mui/icons-material/UndoOutlined';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { followTask } from '../../../providers/tasks';
import { ConfirmButton } from '../../../ui/ConfirmButton';
import type { Subject } from './subjects';

interface UndoButtonProps {
  subject: Subject;
  id: number;
  created: number;
  onDone?: () => void;
}

export function UndoButton({ subject, id, created, onDone }: UndoButtonProps): ReactNode {
  const translate = useTranslate();
  if (!useAccess().can(`${subject.area}-delete`)) return null;
  return (
    <ConfirmButton
      danger
      icon={<UndoOutlined />}
      label={translate('import.undo.label')}
      title={translate('import.undo.title')}
      message={translate('import.undo.message', { created: formatQuantity(created) })}
      write={() => followTask(dataProvider.act(`${subject.api}/undo/{id}`, { path: { id } }))}
      onDone={onDone}
    />
  );
}

import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import { useFilteredStore } from '../../../ui/shownStore';
import { listPath } from '../../../editor/links/listPath';
import { canImport, IMPORT_PATH, subjectsOf, type Subject } from './subjects';

export function ImportButton({ subject }: { subject: Subject['value'] }): ReactNode {
  const translate = useTranslate();
  const to = listPath(IMPORT_PATH, { subject, store_id: useFilteredStore()?.id });
  if (!subjectsOf(useAccess()).some(({ value }) => value === subject)) return null;
  return (
    <Button component={Link} to={to} variant="outlined" startIcon={<UploadFileOutlined />}>
      {translate('import.name')}
    </Button>
  );
}

export function ImportSuppliers(): ReactNode {
  return <ImportButton subject="suppliers" />;
}

/** Tells a new store that it need not type everything in. */
export function MoveInOffer(): ReactNode {
  const translate = useTranslate();
  if (!canImport(useAccess())) return null;
  return (
    <Alert
      severity="info"
      role="note"
      icon={false}
      sx={{ mb: 2 }}
      slotProps={{
        message: {
          sx: { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, flexGrow: 1, p: 0.5 },
        },
      }}
    >
      <span style={{ flex: '1 1 280px' }}>{translate('import.offer')}</span>
      <Button component={Link} to={IMPORT_PATH} variant="contained" startIcon={<UploadFileOutlined />}>
        {translate('import.move_in')}
      </Button>
    </Alert>
  );
}

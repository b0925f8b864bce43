import KeyOffOutlined from '@mui/icons-material/KeyOffOutlined';
import OpenInNew from '@mui/icons-material/OpenInNew';
import { Alert, Button, DialogContent } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { KEY_PERMISSIONS } from '../../../../domain/api-keys';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import type { CustomInputProps } from '../../../schema/fields';
import type { Row } from '../../../schema/types';
import { ConfirmButton } from '../../../ui/ConfirmButton';
import { Modal } from '../../../ui/Modal';
import { StoresInput } from '../accounts/StoresInput';
import { PermissionGrid } from '../roles/PermissionGrid';
import { PermissionsInput } from '../roles/PermissionsInput';

type ApiKey = Schemas['ApiKey'];

// The dashboard can only be viewed.
const OFFERED = KEY_PERMISSIONS.filter((name) => !/^dashboard-(?!list)/.test(name));

export function KeyPermissionsInput({ name }: CustomInputProps): ReactNode {
  return (
    <PermissionsInput name={name} offered={OFFERED} hint="resources.api_keys.permissions_hint" required />
  );
}

export function KeyStoresInput({ name }: CustomInputProps): ReactNode {
  const translate = useTranslate();
  return (
    <StoresInput
      name={name}
      stores={useAccess().user.stores}
      label={translate('fields.stores')}
      helperText={translate('resources.api_keys.stores_hint')}
      required
    />
  );
}

export function ApiReferenceButton(): ReactNode {
  const translate = useTranslate();
  return (
    <Button href="/api-reference/" target="_blank" endIcon={<OpenInNew />}>
      {translate('shell.api_reference')}
    </Button>
  );
}

export function EndKeyButton({ record }: { record: ApiKey }): ReactNode {
  const translate = useTranslate();
  const { id, name, is_editable, status } = record;
  const hasEnded = status === 'ended';
  return (
    is_editable && (
      <ConfirmButton
        danger
        compact
        icon={<KeyOffOutlined />}
        label={translate(hasEnded ? 'fields.delete' : 'resources.api_keys.end')}
        title={translate(hasEnded ? 'list.delete_named' : 'resources.api_keys.end_named', { name })}
        message={translate(hasEnded ? 'list.delete_message' : 'resources.api_keys.end_message')}
        write={() => dataProvider.remove('/api-keys/{id}', { path: { id } })}
      />
    )
  );
}

/** What a key was given, and why it does not work if it does not. */
export function KeyDialog({ record, onClose }: { record?: Row; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const { name, status, ended_by, permissions } = record as ApiKey;
  return (
    <Modal title={name} onClose={onClose}>
      <DialogContent dividers tabIndex={0}>
        {status !== 'active' && (
          <Alert severity="warning" sx={{ mb: 2 }}>
            {ended_by
              ? translate('resources.api_keys.ended_note', { reason: translate(`fields.${ended_by}`) })
              : translate('resources.api_keys.paused_note')}
          </Alert>
        )}
        <PermissionGrid granted={permissions} offered={OFFERED} />
      </DialogContent>
    </Modal>
  );
}

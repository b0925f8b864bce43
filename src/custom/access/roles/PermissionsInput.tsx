import { FormHelperText } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Permission } from '../../../../domain/permissions';
import { useField } from '../../../ui/form/useField';
import { PermissionGrid } from './PermissionGrid';

interface PermissionsInputProps {
  name: string;
  offered?: readonly Permission[];
  /** A locale key. */
  hint?: string;
  required?: boolean;
}

export function PermissionsInput({
  name,
  offered,
  hint = 'permissions.hint',
  required,
}: PermissionsInputProps): ReactNode {
  const translate = useTranslate();
  const { value, onChange, readOnly, error } = useField<Permission[] | null>({ name, required }, true);
  const change = (granted: Permission[]): void => onChange(required && granted.length === 0 ? null : granted);
  return (
    <>
      <FormHelperText error={Boolean(error)} sx={{ mt: 0, mb: 1 }}>
        {error ?? translate(hint)}
      </FormHelperText>
      <PermissionGrid granted={value ?? []} offered={offered} onChange={readOnly ? undefined : change} />
    </>
  );
}

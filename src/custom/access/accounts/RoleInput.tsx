import { Alert, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { LIMITS } from '../../../../domain/limits';
import { ROLE } from '../../../../domain/permissions';
import { useFeature } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import type { CustomInputProps } from '../../../schema/fields';
import { SelectInput } from '../../../ui/form/inputs';
import { FieldGrid } from '../../../ui/Section';
import { Loaded } from '../../../ui/states';
import { PermissionGrid } from '../roles/PermissionGrid';

/** Offers the roles that this user may give in the account's store, and shows what the chosen one allows. */
export function RoleInput({ name, readOnly }: CustomInputProps): ReactNode {
  const translate = useTranslate();
  const [store_id, roleId]: (number | null)[] = useWatch({ name: ['store_id', name] });
  const hasSalesStaff = useFeature('sales_staff', store_id ?? undefined);
  const query = useApiQuery('/roles', {
    query: {
      store_id: store_id ?? undefined,
      per_page: LIMITS.pageSize,
      sort_by: 'name',
      sort_direction: 'asc',
    },
    keepPrevious: true,
  });
  return (
    <Loaded query={query}>
      {({ data: roles }) => {
        const chosen = roles.find(({ id }) => id === roleId);
        const choices = roles
          .filter(
            (role) =>
              role === chosen || (role.is_assignable && (hasSalesStaff || role.id !== ROLE.salesStaff)),
          )
          .map((role) => ({ value: role.id, label: role.name }));
        return (
          <Stack spacing={2}>
            <FieldGrid>
              <SelectInput
                {...{ name, readOnly, choices }}
                required
                helperText={chosen ? undefined : translate('resources.accounts.role_hint')}
              />
            </FieldGrid>
            {chosen?.id === ROLE.salesStaff ? (
              <Alert severity="info" role="note">
                {translate('resources.accounts.sales_note')}
              </Alert>
            ) : (
              chosen && <PermissionGrid granted={chosen.permissions.map((permission) => permission.name)} />
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}

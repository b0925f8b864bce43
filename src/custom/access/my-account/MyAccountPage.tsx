import LockOutlined from '@mui/icons-material/LockOutlined';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { DialogButton } from '../../../ui/DialogButton';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { Loaded } from '../../../ui/states';
import { StoreRows } from '../stores/StoreRows';
import { PasswordDialog } from './PasswordDialog';
import { ProfileForm } from './ProfileForm';

export function MyAccountPage(): ReactNode {
  const translate = useTranslate();
  const { user, isAdmin } = useAccess();
  const query = useApiQuery('/get-my-account');
  return (
    <Stack sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={translate('my_account.name')}>
        <DialogButton label={translate('my_account.change_password')} icon={<LockOutlined />}>
          {(onClose) => <PasswordDialog onClose={onClose} />}
        </DialogButton>
      </PageHeader>
      <Stack spacing={2}>
        <Loaded query={query}>
          {({ data }) => query.isFetchedAfterMount && <ProfileForm account={data} />}
        </Loaded>
        {!isAdmin && (
          <Section title={translate('resources.stores.name')}>
            <StoreRows stores={user.stores} />
          </Section>
        )}
      </Stack>
    </Stack>
  );
}

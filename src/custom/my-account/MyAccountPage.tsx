import LockOutlined from '@mui/icons-material/LockOutlined';
import { Button, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useApiQuery } from '../../providers/useApi';
import { PageHeader } from '../../ui/PageHeader';
import { Loaded } from '../../ui/states';
import { ManagementLinks } from './ManagementLinks';
import { MyStores } from './MyStores';
import { PasswordDialog } from './PasswordDialog';
import { ProfileForm } from './ProfileForm';

export function MyAccountPage(): ReactNode {
  const translate = useTranslate();
  const [isChangingPassword, setChangingPassword] = useState(false);
  const query = useApiQuery('/get-my-account');
  return (
    <Stack sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={translate('my_account.name')}>
        <Button
          variant="outlined"
          startIcon={<LockOutlined />}
          aria-haspopup="dialog"
          onClick={() => setChangingPassword(true)}
        >
          {translate('my_account.change_password')}
        </Button>
      </PageHeader>
      <Stack spacing={2}>
        <Loaded query={query}>
          {({ data }) => query.isFetchedAfterMount && <ProfileForm account={data} />}
        </Loaded>
        <MyStores />
        <ManagementLinks />
      </Stack>
      {isChangingPassword && <PasswordDialog onClose={() => setChangingPassword(false)} />}
    </Stack>
  );
}

import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { PageHeader } from '../../../ui/PageHeader';
import { usePageStore } from '../../../ui/shownStore';

export function ServerSettingsPage(): ReactNode {
  usePageStore('all');
  const translate = useTranslate();
  return (
    <Stack sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={translate('fields.server_settings')} />
      <Stack spacing={2} />
    </Stack>
  );
}

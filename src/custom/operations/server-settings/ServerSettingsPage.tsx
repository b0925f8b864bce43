import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useApiQuery } from '../../../providers/useApi';
import { PageHeader } from '../../../ui/PageHeader';
import { usePageStore } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { AddressSection } from './AddressSection';
import { MailSection } from './MailSection';
import { PhoneSection } from './PhoneSection';
import { ProviderSection } from './ProviderSection';

export function ServerSettingsPage(): ReactNode {
  usePageStore('all');
  const translate = useTranslate();
  const query = useApiQuery('/server-settings');
  return (
    <Stack sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={translate('fields.server_settings')} />
      <Stack spacing={2}>
        <PhoneSection />
        <Loaded query={query}>
          {({ data }) => (
            <>
              <ProviderSection name="invoicing" provider={data.invoicing} />
              <ProviderSection name="bank_feed" provider={data.bank_feed} />
              <MailSection mail={data.mail} />
              <AddressSection address={data.address} onLabels={data.label_address} />
            </>
          )}
        </Loaded>
      </Stack>
    </Stack>
  );
}

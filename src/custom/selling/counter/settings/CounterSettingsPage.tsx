import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../../providers/access';
import { useApiQuery } from '../../../../providers/useApi';
import { PageHeader } from '../../../../ui/PageHeader';
import { useOneStore, useStoreOf } from '../../../../ui/shownStore';
import { Loaded } from '../../../../ui/states';
import { FavouritesSection } from './FavouritesSection';
import { ScaleSection } from './ScaleSection';
import { StoreSwitch } from './StoreSwitch';

export function CounterSettingsPage(): ReactNode {
  const translate = useTranslate();
  const { can, has } = useAccess();
  const store_id = useOneStore();
  // It goes on when the feature is hidden, so it must stay within reach.
  const isInvoicing = useStoreOf(store_id)?.invoices_counter === 1;
  const query = useApiQuery('/counter/setup', { query: { store_id } });
  return (
    <Stack sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={translate('counter.settings.name')} />
      <Loaded query={query}>
        {({ data }) => (
          <Stack key={store_id} spacing={2}>
            <FavouritesSection setup={data} />
            {can('store-update') && <StoreSwitch storeId={store_id} field="sells_short" />}
            {can('store-update') && (has('e_invoices', store_id) || isInvoicing) && (
              <StoreSwitch storeId={store_id} field="invoices_counter" />
            )}
            {can('store-update') && <ScaleSection setup={data} />}
          </Stack>
        )}
      </Loaded>
    </Stack>
  );
}

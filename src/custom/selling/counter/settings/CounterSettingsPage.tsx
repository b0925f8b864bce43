import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../../providers/access';
import { useApiQuery } from '../../../../providers/useApi';
import { PageHeader } from '../../../../ui/PageHeader';
import { useOneStore } from '../../../../ui/shownStore';
import { Loaded } from '../../../../ui/states';
import { FavouritesSection } from './FavouritesSection';
import { ScaleSection } from './ScaleSection';
import { ShortSelling } from './ShortSelling';

export function CounterSettingsPage(): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const store_id = useOneStore();
  const query = useApiQuery('/counter/setup', { query: { store_id } });
  return (
    <Stack sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={translate('counter.settings.name')} />
      <Loaded query={query}>
        {({ data }) => (
          <Stack key={store_id} spacing={2}>
            <FavouritesSection setup={data} />
            {can('store-update') && <ShortSelling storeId={store_id} />}
            {can('store-update') && <ScaleSection setup={data} />}
          </Stack>
        )}
      </Loaded>
    </Stack>
  );
}

import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { useDevice, useUnsent } from '../../../device';
import { PageHeader } from '../../../ui/PageHeader';
import { useOneStore } from '../../../ui/shownStore';
import { ErrorState, LoadingState } from '../../../ui/states';
import { orderOf } from './roadOrder';
import { RoadOrderForm } from './RoadOrderForm';

/** A draft order that needs no connection: it is written from the device's copy, and goes through its queue. */
export function RoadOrderPage(): ReactNode {
  const translate = useTranslate();
  const storeId = useOneStore();
  const { catalogue, error, retry } = useDevice(storeId);
  const [search, setSearch] = useSearchParams();
  const refused = useUnsent().own.find(
    ({ client_id, state }) => client_id === search.get('mend') && state === 'refused',
  );
  const mended =
    refused?.kind === 'draft'
      ? { values: orderOf(refused.body), idempotencyKey: refused.client_id }
      : undefined;

  return (
    <>
      <PageHeader title={translate('road.name')} />
      <Typography color="textSecondary" sx={{ mt: -1, mb: 2 }}>
        {translate('road.hint')}
      </Typography>
      {catalogue && (
        <RoadOrderForm
          key={mended?.idempotencyKey ?? storeId}
          {...{ storeId, catalogue, mended }}
          onSaved={() => mended && setSearch({ store_id: String(storeId) }, { replace: true })}
        />
      )}
      {!catalogue && (error ? <ErrorState error={error} onRetry={retry} /> : <LoadingState />)}
    </>
  );
}

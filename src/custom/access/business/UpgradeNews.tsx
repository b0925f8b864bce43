import { Alert, Link } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { FEATURES } from '../../../../domain/features';
import { businessesOf, useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { refreshData } from '../../../providers/queryClient';
import { useListedStore } from '../../../ui/shownStore';

/** Tells the owner of an upgraded store what it can switch on, until the note is closed or followed. */
export function UpgradeNews(): ReactNode {
  const translate = useTranslate();
  const [business] = businessesOf(useAccess().user, useListedStore());
  const heard = useMutation({
    mutationFn: (id: number) => dataProvider.put('/businesses/{id}', { path: { id }, body: { has_news: 0 } }),
    onSuccess: refreshData,
  });
  if (!business?.has_news || !business.is_editable || heard.variables === business.id) return null;

  const close = (): void => heard.mutate(business.id);
  const off = FEATURES.filter((feature) => !business.features.includes(feature));
  const names = off.map((feature) => translate(`fields.feature_${feature}`)).join(', ');
  return (
    <Alert severity="info" role="note" onClose={close} closeText={translate('actions.close')} sx={{ mb: 2 }}>
      {translate('features.news')} {names && translate('features.to_try', { names })}{' '}
      <Link component={RouterLink} to="/settings/features" color="inherit" underline="always" onClick={close}>
        {translate('features.see')}
      </Link>
    </Alert>
  );
}

import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { PageHeader } from '../../../ui/PageHeader';
import { useFilteredStore } from '../../../ui/shownStore';
import { UpgradeNews } from '../../access/business/UpgradeNews';
import { Standings } from '../../tax/household/Standings';
import { InvoiceUsages } from '../../tax/invoices/usage/Usage';
import { useFundBalances } from '../../money/funds/balances';
import { Slot } from '../../Slot';
import { Attention } from './Attention';
import { Certificates } from './Certificates';
import { OrdersCard, RevenueCard } from './chartCards';
import { FirstSteps } from './FirstSteps';
import { FundFigures } from './FundFigures';
import { TotalCards } from './TotalCards';

export function Dashboard(): ReactNode {
  const translate = useTranslate();
  const { can, has, user } = useAccess();
  const store = useFilteredStore();
  const funds = useFundBalances(store?.id);
  const hasCharts = can('sales-list') || can('order-list');
  return (
    <>
      <PageHeader title={translate('dashboard.title')} />
      <UpgradeNews />
      <Slot name="backupNotice" />
      <FirstSteps />
      {hasCharts && <TotalCards storeId={store?.id} />}
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 370px' },
        }}
      >
        <Box sx={{ order: { lg: hasCharts ? 1 : 0 } }}>
          <Attention storeId={store?.id} />
        </Box>
        <Stack spacing={2}>
          <Standings storeId={store?.id} />
          {can('sales-list') && <RevenueCard storeId={store?.id} />}
          {hasCharts && <OrdersCard storeId={store?.id} />}
          <FundFigures funds={funds} />
          {can('order-list') && has('e_invoices') && <InvoiceUsages stores={store ? [store] : user.stores} />}
          {has('e_invoices') && <Certificates store={store ?? user.store} />}
        </Stack>
      </Box>
    </>
  );
}

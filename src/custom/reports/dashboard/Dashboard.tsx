import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { PageHeader } from '../../../ui/PageHeader';
import { useFilteredStore } from '../../../ui/shownStore';
import { UpgradeNews } from '../../access/business/UpgradeNews';
import { Standings } from '../../tax/household/Standings';
import { Slot } from '../../Slot';
import { Attention } from './Attention';
import { OrdersCard, RevenueCard } from './chartCards';
import { FirstSteps } from './FirstSteps';
import { Services } from './Services';
import { BestSellersCard, CashCard, DeadStockCard, ReceivablesCard } from './standingCards';
import { TotalCards } from './TotalCards';

const COLUMN = {
  display: 'flex',
  flexDirection: 'column',
  gap: 2,
  minWidth: 0,
  '&:empty': { display: 'none' },
};

const MAIN = { gridArea: { lg: '1 / 1 / span 2' } };

/** Two to a row. One that is left over takes the whole row. */
const PAIRS = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 2,
  '& > *': { flex: '1 1 max(300px, 40%)', minWidth: 0 },
  '&:empty': { display: 'none' },
};

/** How the business is doing, with what needs doing beside it. For a user who sees no sales, that comes first. */
export function Dashboard(): ReactNode {
  const translate = useTranslate();
  const { can, has } = useAccess();
  const store = useFilteredStore();
  const storeId = store?.id;
  const seesSales = can('sales-list');
  const orders = (seesSales || can('order-list')) && <OrdersCard storeId={storeId} />;
  const standing = (
    <Box sx={PAIRS}>
      {can('abilities-list') && <CashCard storeId={storeId} />}
      {can('debt-list') && <ReceivablesCard storeId={storeId} />}
      {can('sales-list') && <BestSellersCard storeId={storeId} />}
      {can('inventory-list') && <DeadStockCard storeId={storeId} />}
      {seesSales && orders}
    </Box>
  );
  return (
    <>
      <PageHeader title={translate('dashboard.title')}>
        <Slot name="backupNotice" />
      </PageHeader>
      <UpgradeNews />
      <FirstSteps />
      {orders && <TotalCards storeId={storeId} />}
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 330px' },
          gridTemplateRows: { lg: 'auto 1fr' },
        }}
      >
        <Box sx={{ ...COLUMN, ...(seesSales ? { gridColumn: { lg: 2 } } : MAIN) }}>
          <Attention storeId={storeId} isWide={!seesSales} />
          {!seesSales && orders}
        </Box>
        {seesSales && (
          <Box sx={{ ...COLUMN, ...MAIN }}>
            <RevenueCard storeId={storeId} />
            {standing}
          </Box>
        )}
        <Box sx={COLUMN}>
          {!seesSales && standing}
          <Standings storeId={storeId} />
          {has('e_invoices') && <Services store={store} />}
        </Box>
      </Box>
    </>
  );
}

import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import AccountBalanceWalletOutlined from '@mui/icons-material/AccountBalanceWalletOutlined';
import EventOutlined from '@mui/icons-material/EventOutlined';
import CloudOffOutlined from '@mui/icons-material/CloudOffOutlined';
import HistoryOutlined from '@mui/icons-material/HistoryOutlined';
import Inventory2Outlined from '@mui/icons-material/Inventory2Outlined';
import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import PendingActionsOutlined from '@mui/icons-material/PendingActionsOutlined';
import Percent from '@mui/icons-material/Percent';
import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import SyncProblem from '@mui/icons-material/SyncProblem';
import Schedule from '@mui/icons-material/Schedule';
import TaskAlt from '@mui/icons-material/TaskAlt';
import VerifiedUserOutlined from '@mui/icons-material/VerifiedUserOutlined';
import { Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { DocumentKind } from '../../../../domain/documents';
import type { Feature } from '../../../../domain/features';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { Section } from '../../../ui/Section';
import { useShowsSeveralStores } from '../../../ui/shownStore';
import { EmptyState, Loaded } from '../../../ui/states';
import { attentionGroups, type AttentionGroup } from './attentionGroups';
import { certificateItems, dueItems } from './attentionItems';
import { AttentionList } from './AttentionList';

const ICONS: Record<string, ReactNode> = {
  certificates: <VerifiedUserOutlined color="warning" />,
  due_this_week: <EventOutlined color="warning" />,
  drafts: <PendingActionsOutlined color="warning" />,
  invoices: <ReceiptLongOutlined color="error" />,
  on_road: <LocalShippingOutlined color="info" />,
  bank_lines: <AccountBalanceOutlined color="warning" />,
  stalled_funds: <SyncProblem color="error" />,
  long_shifts: <Schedule color="warning" />,
  not_handed_in: <AccountBalanceWalletOutlined color="warning" />,
  offline_sales: <CloudOffOutlined color="error" />,
  expiring_lots: <EventOutlined color="error" />,
  below_zero: <Inventory2Outlined color="error" />,
  below_minimum: <Inventory2Outlined color="error" />,
  oldest_debts: <HistoryOutlined color="error" />,
  reduced_vat: <Percent color="info" />,
};

const DRAFT_FEATURES: Partial<Record<DocumentKind, Feature>> = {
  transfer: 'transfers',
  purchase_order: 'purchase_orders',
};

function Group({ name, items, all }: AttentionGroup): ReactNode {
  const translate = useTranslate();
  return (
    <Box sx={{ mt: 1.25, pt: 1.5, borderTop: 1, borderColor: 'divider' }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mb: 0.5, '& > svg': { fontSize: 18 } }}>
        {ICONS[name]}
        <Typography variant="h3" sx={{ flexGrow: 1 }}>
          {translate(`attention.${name}`)}
        </Typography>
        {all && (
          <Link component={RouterLink} to={all.to} variant="body2" sx={{ whiteSpace: 'nowrap' }}>
            {translate('attention.all')}
            {all.count !== undefined && ` (${all.count})`}
          </Link>
        )}
      </Box>
      <AttentionList items={items} />
    </Box>
  );
}

/** The server leaves out what this user may not see. */
export function Attention({ storeId }: { storeId?: number }): ReactNode {
  const translate = useTranslate();
  const { user, can, has } = useAccess();
  const query = useApiQuery('/dashboard/attention', { query: { store_id: storeId }, keepPrevious: true });
  const namedStores = useShowsSeveralStores() ? user.stores : [];
  const managed = can('store-update') ? user.stores.filter(({ id }) => id === (storeId ?? id)) : [];
  return (
    <Section title={translate('attention.title')}>
      <Loaded query={query}>
        {({ data }) => {
          const drafts = data.drafts.filter(({ kind }) => {
            const feature = DRAFT_FEATURES[kind];
            return !feature || has(feature, storeId);
          });
          const groups = [
            { name: 'due_this_week', items: has('due_dates') ? dueItems(data, storeId, translate) : [] },
            ...attentionGroups({ ...data, drafts }, storeId, translate, namedStores),
            { name: 'certificates', items: certificateItems(managed, translate) },
          ].filter(
            ({ feature, items }: AttentionGroup) => items.length > 0 && (!feature || has(feature, storeId)),
          );
          if (groups.length === 0)
            return <EmptyState title={translate('attention.none')} icon={<TaskAlt color="success" />} />;
          return groups.map((group) => <Group key={group.name} {...group} />);
        }}
      </Loaded>
    </Section>
  );
}

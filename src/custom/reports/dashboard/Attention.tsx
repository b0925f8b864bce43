import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import AccountBalanceWalletOutlined from '@mui/icons-material/AccountBalanceWalletOutlined';
import EventOutlined from '@mui/icons-material/EventOutlined';
import CloudOffOutlined from '@mui/icons-material/CloudOffOutlined';
import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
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
import { Box, ButtonBase, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import type { DocumentKind } from '../../../../domain/documents';
import type { Feature } from '../../../../domain/features';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { useShowsSeveralStores } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { attentionGroups, type AttentionGroup } from './attentionGroups';
import { certificateItems, dueItems } from './attentionItems';
import { AttentionList } from './AttentionList';
import { DashboardCard, SeeAll } from './DashboardCard';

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

/** Past this many rows, each group is one line until it is opened, so that all of them are in view. */
const MOST_OPEN_ROWS = 12;

/** One line of whole items: those that do not fit wrap out of sight, and a long name gives way to its figure. */
const GIST = {
  gridColumn: '2 / -1',
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 1.5,
  height: '1.4em',
  lineHeight: 1.4,
  overflow: 'hidden',
  whiteSpace: 'nowrap',
  '& > span': { display: 'flex', columnGap: 0.5, maxWidth: '100%' },
  '& > span > span': { overflow: 'hidden', textOverflow: 'ellipsis' },
};

function Group({ name, items, all, startsOpen }: AttentionGroup & { startsOpen: boolean }): ReactNode {
  const translate = useTranslate();
  const [chosen, setOpen] = useState<boolean>();
  const isOpen = chosen ?? startsOpen;
  const count = all?.count ?? sumBy(items, ({ figure }) => (typeof figure === 'number' ? figure : 0));
  return (
    <Box sx={{ breakInside: 'avoid', borderTop: 1, borderColor: 'divider' }}>
      <ButtonBase
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        sx={{
          display: 'grid',
          gridTemplateColumns: '18px minmax(0, 1fr) auto 18px',
          columnGap: 1,
          width: '100%',
          px: 2,
          py: 0.625,
          minHeight: 36,
          textAlign: 'left',
          '& > svg': { fontSize: 18 },
          '&:hover': { bgcolor: 'action.hover' },
          '&.Mui-focusVisible': { outlineOffset: -2 },
        }}
      >
        {ICONS[name]}
        <Typography component="span" variant="body2" sx={{ fontWeight: 600 }}>
          {translate(`attention.${name}`)}
        </Typography>
        <Typography component="span" variant="body2" sx={{ fontWeight: 600 }}>
          {count || null}
        </Typography>
        {isOpen ? <ExpandLess color="action" /> : <ExpandMore color="action" />}
        {!isOpen && (
          <Typography component="span" variant="caption" color="textSecondary" sx={GIST}>
            {items.map(({ text, figure }, index) => (
              <span key={index}>
                <span>{figure ? `${text}:` : text}</span> {figure || null}{' '}
              </span>
            ))}
          </Typography>
        )}
      </ButtonBase>
      {isOpen && (
        <Box sx={{ pl: 5.25, pr: 2, pb: 0.75 }}>
          <AttentionList items={items} />
          {all && all.count !== items.length && <SeeAll to={all.to} />}
        </Box>
      )}
    </Box>
  );
}

/** The server leaves out what this user may not see. */
export function Attention({ storeId, isWide }: { storeId?: number; isWide: boolean }): ReactNode {
  const translate = useTranslate();
  const { user, can, has } = useAccess();
  const query = useApiQuery('/dashboard/attention', { query: { store_id: storeId }, keepPrevious: true });
  const namedStores = useShowsSeveralStores() ? user.stores : [];
  const managed = can('store-update') ? user.stores.filter(({ id }) => id === (storeId ?? id)) : [];
  return (
    <DashboardCard title={translate('attention.title')}>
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
            return (
              <Typography color="textSecondary" sx={{ display: 'flex', gap: 1, py: 0.5 }}>
                <TaskAlt color="success" fontSize="small" />
                {translate('attention.none')}
              </Typography>
            );
          const startsOpen = isWide || sumBy(groups, ({ items }) => items.length) <= MOST_OPEN_ROWS;
          return (
            <Box sx={{ mt: 1.25, mb: -1, mx: -2, columns: '2 340px', columnGap: 0 }}>
              {groups.map((group) => (
                <Group key={group.name} {...group} startsOpen={startsOpen} />
              ))}
            </Box>
          );
        }}
      </Loaded>
    </DashboardCard>
  );
}

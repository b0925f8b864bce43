import AddShoppingCartOutlined from '@mui/icons-material/AddShoppingCartOutlined';
import ShoppingBasketOutlined from '@mui/icons-material/ShoppingBasketOutlined';
import { Box, Button, Card, IconButton, Tooltip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { isOnline } from '../../../providers/connection';
import { useObserved } from '../../../providers/observable';
import { useApiQuery } from '../../../providers/useApi';
import { Halves } from '../../../ui/Columns';
import { PageHeader } from '../../../ui/PageHeader';
import { useFilteredStore, useInShownStore } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { ROAD_ORDER_PATH } from '../../../device/drafts';
import { OWN_ORDER_SCREENS } from '../../../kinds';
import { listPath } from '../../../editor/links/listPath';
import { MoneyLink } from '../../../editor/links/MoneyLink';
import { RemindButton } from '../../money/dues/RemindButton';
import { TargetBar } from '../commission/TargetBar';
import { AgentList } from './AgentList';

type Day = Schemas['SalesDay'];

function Month({ day }: { day: Day }): ReactNode {
  const translate = useTranslate();
  const hasCommission = useAccess().has('commission');
  const { net_sales, target, sold_today, held, commission } = day;
  const figures = [
    { label: 'my_day.sold_today', amount: sold_today },
    { label: 'my_day.held', amount: held, to: held > 0 && '/debt/agency' },
    ...(hasCommission ? [{ label: 'fields.commission', amount: commission, to: '/my-commission' }] : []),
  ];
  return (
    <Card component="section" sx={{ gridColumn: '1 / -1', p: 2, fontVariantNumeric: 'tabular-nums' }}>
      <Typography variant="body2" component="h2" color="textSecondary">
        {translate('my_day.month')}
      </Typography>
      <Typography sx={{ fontSize: '1.75rem', fontWeight: 700 }}>{formatMoney(net_sales)}</Typography>
      {hasCommission && target > 0 && (
        <>
          <TargetBar {...day} />
          <Typography variant="body2" color="textSecondary">
            {translate(net_sales < target ? 'my_day.to_go' : 'my_day.reached', {
              target: formatMoney(target),
              left: formatMoney(target - net_sales),
            })}
          </Typography>
        </>
      )}
      <Box
        component="dl"
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 1.5,
          mt: 1.5,
          mb: 0,
          pt: 1.5,
          borderTop: 1,
          borderColor: 'divider',
        }}
      >
        {figures.map(({ label, ...figure }) => (
          <Box key={label} sx={{ flexGrow: 1 }}>
            <Typography component="dt" variant="body2" color="textSecondary">
              {translate(label)}
            </Typography>
            <Typography component="dd" sx={{ fontWeight: 650 }}>
              <MoneyLink {...figure} />
            </Typography>
          </Box>
        ))}
      </Box>
    </Card>
  );
}

function Agents({ day }: { day: Day }): ReactNode {
  const translate = useTranslate();
  // Without due dates, a debt is due from its first day.
  const hasDueDates = useAccess().has('due_dates');
  return (
    <>
      <AgentList
        title={translate(hasDueDates ? 'fields.overdue' : 'fields.debt')}
        empty={translate('my_day.none_overdue')}
        agents={day.overdue}
        note={({ overdue, days }) =>
          translate('my_day.owes', { amount: formatMoney(overdue), smart_count: days })
        }
        action={(agent) => <RemindButton agent={agent} compact />}
      />
      <AgentList
        title={translate('my_day.quiet')}
        empty={translate('my_day.none_quiet')}
        agents={day.quiet}
        note={({ days, usual_days }) => translate('my_day.silent', { days, usual: usual_days })}
        action={({ id, store_id }) => (
          <Tooltip title={translate('resources.orders.usual_basket')}>
            <IconButton
              component={Link}
              to={listPath(OWN_ORDER_SCREENS.editorPath, { basket: id, store_id })}
            >
              <ShoppingBasketOutlined />
            </IconButton>
          </Tooltip>
        )}
      />
    </>
  );
}

/** Where a sales person starts. */
export function DayPage(): ReactNode {
  const translate = useTranslate();
  const query = useApiQuery('/my-day', { query: { store_id: useFilteredStore()?.id } });
  const newOrder = useInShownStore()(OWN_ORDER_SCREENS.editorPath);
  const hasServer = useObserved(isOnline);
  return (
    <>
      <PageHeader title={translate('my_day.name')} />
      <Button
        variant="contained"
        component={Link}
        to={hasServer ? newOrder : ROAD_ORDER_PATH}
        startIcon={<AddShoppingCartOutlined />}
        sx={{ width: { xs: '100%', sm: 320 }, minHeight: 56, mb: 2, fontSize: '1.0625rem' }}
      >
        {translate('resources.agencies.new_order')}
      </Button>
      <Loaded query={query}>
        {({ data }) => (
          <Halves gap={2}>
            <Month day={data} />
            <Agents day={data} />
          </Halves>
        )}
      </Loaded>
    </>
  );
}

import AddShoppingCartOutlined from '@mui/icons-material/AddShoppingCartOutlined';
import Inventory2Outlined from '@mui/icons-material/Inventory2Outlined';
import PhoneOutlined from '@mui/icons-material/PhoneOutlined';
import ShoppingBasketOutlined from '@mui/icons-material/ShoppingBasketOutlined';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { callLink } from '../../../../domain/phone';
import { businessesOf, useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { StatStrip, type Stat } from '../../../ui/StatStrip';
import { useParty } from '../../../editor/useParty';
import { Slot } from '../../Slot';
import { DebtByStore } from '../parties/DebtByStore';

/** Where an agent stands, and the next steps of a visit to it. */
export function AgentSummary({ record }: { record: Schemas['Agency'] }): ReactNode {
  const { id, store_id, phone, debt, debt_elsewhere, credit_limit, status } = record;
  const translate = useTranslate();
  const word = (key: string): string => translate(`resources.agencies.${key}`);
  const { user, can, has, isSalesStaff } = useAccess();
  const overdue = useParty('agency_id', has('due_dates') ? id : null)?.overdue;
  const late: Stat[] = overdue ? [{ label: translate('fields.overdue'), value: overdue, tone: 'error' }] : [];
  const newOrder = (start: 'agency_id' | 'basket'): string =>
    `/${isSalesStaff ? 'my-orders' : 'orders'}/detail?${start}=${id}&store_id=${store_id}`;
  const hasCode = has('bank_lines', store_id) && !record.is_default;
  const code = { label: translate('fields.payment_code'), value: record.payment_code };
  // It counts against the limit, and `DebtByStore` lists only the user's own stores.
  const lacksStores = businessesOf(user, store_id).some(
    (business) =>
      user.stores.filter(({ business_id }) => business_id === business.id).length < business.store_count,
  );
  const elsewhere = { label: translate('fields.debt_elsewhere'), value: debt_elsewhere };

  function credit(): Stat {
    if (credit_limit === null) return { label: translate('fields.credit_limit'), value: word('no_limit') };
    const left = credit_limit - debt - debt_elsewhere;
    return left < 0
      ? { label: word('over_limit'), value: -left, tone: 'error' }
      : { label: word('credit_left'), value: left };
  }

  return (
    <>
      <StatStrip
        stats={[
          { label: translate('resources.agencies.fields.debt'), value: debt },
          ...late,
          ...(lacksStores && credit_limit !== null && debt_elsewhere !== 0 ? [elsewhere] : []),
          credit(),
          ...(hasCode ? [code] : []),
        ]}
      />
      <DebtByStore path="/agency" party={record} />
      <Box
        sx={{
          display: { xs: 'grid', sm: 'flex' },
          gridTemplateColumns: '1fr 1fr',
          gap: 1,
          mb: 3,
          '& > *': { minHeight: { xs: 44, sm: 0 } },
        }}
      >
        {can('order-create') && status === 1 && (
          <Button
            variant="outlined"
            startIcon={<AddShoppingCartOutlined />}
            component={Link}
            to={newOrder('agency_id')}
          >
            {word('new_order')}
          </Button>
        )}
        {can('order-create') && status === 1 && !record.is_default && (
          <Button
            variant="outlined"
            startIcon={<ShoppingBasketOutlined />}
            component={Link}
            to={newOrder('basket')}
          >
            {translate('resources.orders.usual_basket')}
          </Button>
        )}
        <Slot name="agentActions" record={record} />
        {!isSalesStaff && (
          <Button
            variant="outlined"
            startIcon={<Inventory2Outlined />}
            component={Link}
            to={`/agents/detail/${id}/product`}
          >
            {translate('resources.bought_products.name')}
          </Button>
        )}
        {phone && (
          <Button variant="outlined" startIcon={<PhoneOutlined />} href={callLink(phone)}>
            {word('call')}
          </Button>
        )}
      </Box>
    </>
  );
}

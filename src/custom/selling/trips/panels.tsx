import { Alert, AlertTitle, Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { FieldValue } from '../../../schema/list/FieldValue';
import { stockText } from '../../../ui/StockQuantity';
import { Panel } from '../../../editor/Panel';
import { DELIVERY_STATUS, tripPath } from './trip';

/** Where an order is, and the trips that have carried it. */
export function OrderDelivery({ order }: { order: Schemas['Order'] }): ReactNode {
  const translate = useTranslate();
  const { can, has } = useAccess();
  const isShown = order.delivery_status !== null && has('trips', order.store_id);
  const trips = useApiQuery('/trips', {
    query: { order_id: order.id },
    enabled: isShown && can('trip-list'),
  });
  if (!isShown) return null;
  return (
    <Panel>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
        <Typography variant="h3" component="h2">
          {translate('fields.delivery_status')}
        </Typography>
        <FieldValue field={DELIVERY_STATUS} value={order.delivery_status} />
      </Box>
      {trips.data?.data.map(({ id, code, driver }) => (
        <Typography key={id} variant="body2">
          <Link component={RouterLink} to={tripPath(id)} underline="always">
            {code}
          </Link>{' '}
          · {driver}
        </Typography>
      ))}
    </Panel>
  );
}

/** Above a count: goods that are in the warehouse, but sold. */
export function SetAsideNotice({ storeId }: { storeId: number }): ReactNode {
  const translate = useTranslate();
  const enabled = useAccess().has('trips', storeId);
  const setAside = useApiQuery('/trips/set-aside', { query: { store_id: storeId }, enabled }).data?.data;
  if (!setAside?.goods.length) return null;
  return (
    <Alert severity="warning" role="note" icon={false}>
      <AlertTitle>{translate('trips.set_aside', { codes: setAside.order_codes.join(', ') })}</AlertTitle>
      <Box tabIndex={0} sx={{ maxHeight: 140, overflowY: 'auto', whiteSpace: 'pre-line' }}>
        {setAside.goods.map((goods) => `${goods.name}: ${stockText(goods.quantity, goods)}`).join('\n')}
      </Box>
    </Alert>
  );
}

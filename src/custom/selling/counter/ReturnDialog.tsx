import { Alert, Box, Button, DialogActions, DialogContent, Divider, Stack, Typography } from '@mui/material';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { formatInstant } from '../../../../domain/dates';
import { paymentCodeOfBars } from '../../../../domain/barcodes';
import { formatQuantity } from '../../../../domain/quantity';
import type { Device } from '../../../device';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { Figure } from '../../../editor/Panel';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { TextBox } from '../../../ui/inputs/TextBox';
import { Modal } from '../../../ui/Modal';
import { Loaded } from '../../../ui/states';
import type { Order } from '../orders/orderType';
import { leaveCounterToReturn, takeExchange } from '../returns/counterTrip';
import { returnPath } from '../returns/ReturnButton';
import type { BasketKeeper } from './basket/useBaskets';

/** Back from a return that was the first half of an exchange: its refund pays towards a new basket. */
export function useExchange({ setup }: Device, keeper: BasketKeeper): void {
  const begin = useEffectEvent(() => {
    const back = takeExchange();
    if (back)
      keeper.open({
        agency_id: back.agency_id === setup.walk_in_id ? undefined : back.agency_id,
        exchange: back.cash > 0 ? { code: back.code, cash: back.cash } : undefined,
      });
  });
  useEffect(() => begin(), []);
}

function SaleFacts({ order }: { order: Order }): ReactNode {
  const translate = useTranslate();
  const returns = order.related.filter(({ kind, status }) => kind === 'return' && status === 'approved');
  return (
    <Stack spacing={1}>
      <Box>
        <Typography variant="h2">
          <DocumentLink kind="order" id={order.id} code={order.code} /> · {order.agency.name}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {formatInstant(order.approved_at ?? order.created_at)} · {order.created_by_name}
        </Typography>
      </Box>
      {order.details.map(({ id, inventory_name, quantity, unit, sub_total }) => (
        <Figure key={id} label={`${formatQuantity(quantity)} ${unit} ${inventory_name}`} amount={sub_total} />
      ))}
      <Divider />
      <Figure large label={translate('totals.total')} amount={order.total} />
      {returns.map(({ id, code, total }) => (
        <Figure key={id} tone="warning" label={`${translate('fields.return')} ${code}`} amount={-total} />
      ))}
    </Stack>
  );
}

interface ReturnDialogProps {
  storeId: number;
  /** From a scanned receipt, or else empty. */
  code: string;
  onClose: () => void;
}

/** Finds a sale by its receipt, and leads to its return. */
export function ReturnDialog({ storeId: store_id, code, onClose }: ReturnDialogProps): ReactNode {
  const translate = useTranslate();
  const navigate = useNavigate();
  const { can } = useAccess();
  const [text, setText] = useState('');
  const [keyword, setKeyword] = useState(code);
  const found = useApiQuery('/orders', {
    query: { store_id, keyword, per_page: 2 },
    enabled: keyword !== '',
  });
  const [only, other] = found.data?.data ?? [];
  const id = only && !other ? only.id : 0;
  const sale = useApiQuery('/order/{id}', { path: { id }, enabled: id > 0 });
  const order = sale.data?.data;
  const mayReturn = can('inventory-create');

  function search(): void {
    setKeyword(paymentCodeOfBars(text.trim()) ?? text.trim());
    setText('');
  }

  function start(isExchange: boolean): void {
    leaveCounterToReturn({ order_id: id, isExchange });
    void navigate(returnPath(id));
  }

  return (
    <Modal title={translate('counter.return.name')} size="small" onClose={onClose}>
      <DialogContent dividers sx={{ display: 'grid', alignContent: 'start', gap: 2 }}>
        <TextBox
          type="search"
          autoFocus
          label={translate('counter.return.find')}
          value={text}
          onChange={setText}
          onKeyDown={({ key }) => key === 'Enter' && text.trim() !== '' && search()}
        />
        {keyword !== '' && (
          <Loaded query={id > 0 ? { ...sale, data: order } : { ...found, data: found.data && null }}>
            {(shown) =>
              shown ? (
                <SaleFacts order={shown} />
              ) : (
                <Alert severity="warning">{translate('counter.return.not_found', { code: keyword })}</Alert>
              )
            }
          </Loaded>
        )}
        {order && order.status !== 'approved' && (
          <Alert severity="warning">{translate('counter.return.not_sold')}</Alert>
        )}
        {!mayReturn && <Alert severity="info">{translate('counter.return.not_allowed')}</Alert>}
      </DialogContent>
      {mayReturn && order?.status === 'approved' && (
        <DialogActions>
          <Button variant="outlined" onClick={() => start(true)}>
            {translate('counter.return.exchange')}
          </Button>
          <Button variant="contained" onClick={() => start(false)}>
            {translate('resources.returns.start')}
          </Button>
        </DialogActions>
      )}
    </Modal>
  );
}

import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../../domain/money';
import type { Device } from '../../../../device';
import { focusProductBox } from '../../../../editor/products/productBoxFocus';
import { KeyHint, KEYS } from '../../../../editor/shortcuts';
import { ConfirmDialog } from '../../../../ui/ConfirmDialog';
import { IconAction } from '../../../../ui/IconAction';
import { useScanHold } from '../../../../ui/keyboard/waitingScans';
import { isBlank, type Basket } from './basket';
import type { BasketKeeper, CounterState } from './useBaskets';

const TAB = { display: 'flex', alignItems: 'center', flexShrink: 0, height: 40, border: 1, borderRadius: 1 };

interface BasketTabsProps {
  device: Device;
  state: CounterState;
  keeper: BasketKeeper;
}

export function BasketTabs({ device, state: { basket: shown, held }, keeper }: BasketTabsProps): ReactNode {
  const translate = useTranslate();
  const [dropping, setDropping] = useState<Basket>();
  useScanHold(dropping !== undefined);
  const nameOf = ({ agency_id, number }: Basket): string =>
    (agency_id && device.customer(agency_id)?.name) || translate('counter.basket', { number });

  function lossOf({ sent, exchange, arrived, lines }: Basket): string {
    if (sent) return translate('counter.drop.sent');
    const owed = [
      arrived && translate('counter.arrived', { amount: formatMoney(arrived) }),
      exchange && translate('counter.drop.exchange', { amount: formatMoney(exchange.cash) }),
    ];
    return owed.filter(Boolean).join(' ') || translate('lines.count', { smart_count: lines.length });
  }

  return (
    <Box sx={{ display: 'flex', gap: 0.75, overflowX: 'auto', p: '2px' }}>
      {[shown, ...held]
        .toSorted((a, b) => a.number - b.number)
        .map((basket) => (
          <Box
            key={basket.id}
            sx={[
              TAB,
              basket === shown
                ? { borderColor: 'primary.main', bgcolor: 'action.selected' }
                : { borderColor: 'divider' },
            ]}
          >
            <Button
              color={basket === shown ? 'primary' : 'secondary'}
              aria-current={basket === shown}
              onClick={() => keeper.show(basket.id)}
              sx={{ gap: 0.75, height: '100%', px: 1.5 }}
            >
              <Box component="span" sx={{ maxWidth: 140, overflow: 'hidden', textOverflow: 'ellipsis' }}>
                {nameOf(basket)}
              </Box>
              {basket.lines.length > 0 && <small>({basket.lines.length})</small>}
            </Button>
            {basket === shown && !isBlank(basket) && (
              <IconAction
                label={translate('counter.drop.name')}
                onClick={() => setDropping(basket)}
                sx={{ ml: -1, p: 1 }}
              >
                <Close fontSize="small" />
              </IconAction>
            )}
          </Box>
        ))}
      <Button
        startIcon={<Add />}
        disabled={isBlank(shown)}
        aria-keyshortcuts={KEYS.hold}
        onClick={() => {
          keeper.open();
          focusProductBox();
        }}
      >
        {translate('counter.hold')}
        <KeyHint name={KEYS.hold} />
      </Button>
      {dropping && (
        <ConfirmDialog
          danger
          title={translate('counter.drop.title', { name: nameOf(dropping) })}
          message={lossOf(dropping.id === shown.id ? shown : dropping)}
          confirmLabel={translate('counter.drop.name')}
          onClose={() => setDropping(undefined)}
          onConfirm={() => {
            keeper.close(dropping.id);
            setDropping(undefined);
          }}
        />
      )}
    </Box>
  );
}

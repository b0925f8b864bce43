import ArrowBack from '@mui/icons-material/ArrowBack';
import AssignmentReturnOutlined from '@mui/icons-material/AssignmentReturnOutlined';
import Check from '@mui/icons-material/Check';
import MoreVert from '@mui/icons-material/MoreVert';
import { Box, Button, Divider, ListItemIcon, Menu, MenuItem, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { UnsentChip, type Device } from '../../../device';
import { useAccess } from '../../../providers/access';
import { isOnline } from '../../../providers/connection';
import { useObserved } from '../../../providers/observable';
import { IconAction } from '../../../ui/IconAction';
import { lazyDialog } from '../../../ui/lazyDialog';
import { useStoreOf } from '../../../ui/shownStore';
import { ShiftButton } from '../shifts/ShiftButton';
import { BasketTabs } from './basket/BasketTabs';
import { swapsIn } from './basket/swaps';
import type { BasketKeeper, CounterState } from './basket/useBaskets';
import { ROLLS, type ReceiptPrinting } from './receipt/ReceiptPrinter';

const MoveDialog = lazyDialog(() => import('../../warehouse/containers/MoveDialog'), 'MoveDialog');

export function ExitButton(): ReactNode {
  const translate = useTranslate();
  const link = { component: Link, to: '/' };
  return (
    <IconAction label={translate('counter.exit')} {...link} sx={{ p: 1 }}>
      <ArrowBack />
    </IconAction>
  );
}

interface CounterHeaderProps {
  device: Device;
  state: CounterState;
  keeper: BasketKeeper;
  printer: ReceiptPrinting;
  isNarrow: boolean;
  onReturn: () => void;
}

function Options({
  device,
  state,
  printer,
}: Pick<CounterHeaderProps, 'device' | 'state' | 'printer'>): ReactNode {
  const translate = useTranslate();
  const { can, has } = useAccess();
  const { store_id, walk_in_id } = device.setup;
  const isReachable = useObserved(isOnline);
  const [isMoving, setMoving] = useState(false);
  const [anchor, setAnchor] = useState<Element | null>(null);
  const inStore = `?store_id=${store_id}`;
  const option = (role: string, label: string, isOn: boolean, choose: () => void): ReactNode => (
    <MenuItem key={label} role={role} aria-checked={isOn} onClick={choose}>
      <ListItemIcon>{isOn && <Check fontSize="small" />}</ListItemIcon>
      {label}
    </MenuItem>
  );
  const link = (label: string, path: string): ReactNode => (
    <MenuItem component={Link} to={path + inStore}>
      <ListItemIcon />
      {translate(label)}
    </MenuItem>
  );
  return (
    <>
      <IconAction
        label={translate('counter.options')}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ p: 1 }}
      >
        <MoreVert />
      </IconAction>
      <Menu open={anchor !== null} anchorEl={anchor} onClose={() => setAnchor(null)}>
        {option('menuitemcheckbox', translate('counter.prints_each'), printer.printsEach, () =>
          printer.setPrintsEach(!printer.printsEach),
        )}
        {ROLLS.map((width) =>
          option('menuitemradio', translate('counter.roll', { width }), printer.roll === width, () =>
            printer.setRoll(width),
          ),
        )}
        <Divider />
        {has('containers', store_id) && can('takings-create') && (
          <MenuItem
            disabled={!isReachable}
            onClick={() => {
              setAnchor(null);
              setMoving(true);
            }}
          >
            <ListItemIcon />
            {translate('resources.container_moves.create')}
          </MenuItem>
        )}
        {link('shortcuts.orders', '/orders')}
        {can('product-update') && link('counter.settings.name', '/settings/counter')}
      </Menu>
      {isMoving && (
        <MoveDialog
          holder="agency_id"
          party={{ id: state.basket.agency_id ?? walk_in_id, store_id }}
          containerId={swapsIn(device, state.basket)[0]?.container_id}
          onClose={() => setMoving(false)}
        />
      )}
    </>
  );
}

export function CounterHeader(props: CounterHeaderProps): ReactNode {
  const { device, state, keeper, printer, isNarrow, onReturn } = props;
  const translate = useTranslate();
  const { user } = useAccess();
  const store = useStoreOf(device.setup.store_id);
  const returnLabel = translate('counter.return.name');
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: isNarrow ? 'wrap' : 'nowrap',
        alignItems: 'center',
        columnGap: 1,
        px: 0.75,
        py: 0.75,
        bgcolor: 'background.paper',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <ExitButton />
      <Box
        sx={{
          flex: isNarrow ? '1 1 0' : '0 1 auto',
          minWidth: 0,
          maxWidth: isNarrow ? undefined : '22vw',
          mr: 1,
        }}
      >
        <Typography variant="h2" component="h1" noWrap sx={{ lineHeight: 1.2 }}>
          {translate('counter.name')}
        </Typography>
        <Typography variant="body2" color="textSecondary" noWrap>
          {store?.name} · {user.name}
        </Typography>
      </Box>
      <Box sx={isNarrow ? { order: 1, width: '100%', pt: 0.5, px: 0.5 } : { flex: '1 1 0', minWidth: 0 }}>
        <BasketTabs {...{ device, state, keeper }} />
      </Box>
      <UnsentChip />
      <ShiftButton storeId={device.setup.store_id} />
      <Button
        color="secondary"
        aria-label={returnLabel}
        aria-haspopup="dialog"
        onClick={onReturn}
        sx={{ gap: 1, minWidth: 40, height: 40 }}
      >
        <AssignmentReturnOutlined />
        <Box component="span" sx={{ display: { xs: 'none', md: 'inline' } }}>
          {returnLabel}
        </Box>
      </Button>
      <Options {...{ device, state, printer }} />
    </Box>
  );
}

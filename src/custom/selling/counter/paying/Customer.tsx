import Close from '@mui/icons-material/Close';
import PersonAddOutlined from '@mui/icons-material/PersonAddOutlined';
import PersonOutlined from '@mui/icons-material/PersonOutlined';
import {
  Box,
  Button,
  DialogActions,
  DialogContent,
  List,
  ListItemButton,
  ListItemText,
  Typography,
} from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState, type FormEvent, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../../domain/money';
import { isPhone, localPhone } from '../../../../../domain/phone';
import { useDebt, type Device } from '../../../../device';
import { focusProductBox } from '../../../../editor/products/productBoxFocus';
import { KeyHint, KEYS } from '../../../../editor/shortcuts';
import { useAccess } from '../../../../providers/access';
import { errorMessage } from '../../../../providers/apiError';
import { dataProvider } from '../../../../providers/dataProvider';
import { IconAction } from '../../../../ui/IconAction';
import { TextBox } from '../../../../ui/inputs/TextBox';
import { Modal } from '../../../../ui/Modal';
import type { PayPanelProps } from './panelProps';

const SHOWN = 6;

interface CustomerDialogProps {
  device: Device;
  onPick: (id: number) => void;
  onClose: () => void;
}

function CustomerDialog({ device, onPick, onClose }: CustomerDialogProps): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const [text, setText] = useState('');
  const [name, setName] = useState('');
  const [nameBox, setNameBox] = useState<HTMLInputElement | null>(null);
  const phone = isPhone(text) ? localPhone(text) : undefined;
  const matches = text.trim() === '' ? [] : device.searchCustomers(phone ?? text, SHOWN);
  const isNew = phone !== undefined && matches.length === 0 && can('customer-create');
  const add = useMutation({
    async mutationFn() {
      const body = { store_id: device.setup.store_id, name, phone: text };
      const { data } = await dataProvider.act('/counter/customers', { body });
      await device.refresh();
      return data.id;
    },
    onSuccess: onPick,
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (matches[0]) onPick(matches[0].id);
    else if (isNew && name.trim() === '') nameBox?.focus();
    else if (isNew) add.mutate();
  }

  return (
    <Modal title={translate('counter.customer.name')} size="small" onClose={onClose}>
      <Box component="form" onSubmit={submit} sx={{ display: 'contents' }}>
        <DialogContent dividers sx={{ display: 'grid', alignContent: 'start', gap: 2, minHeight: 300 }}>
          <TextBox
            autoFocus
            label={translate('counter.customer.find')}
            value={text}
            onChange={setText}
            helperText={matches.length === 0 && !isNew ? translate('counter.customer.hint') : undefined}
          />
          {isNew && (
            <TextBox
              label={translate('counter.customer.new_name')}
              inputRef={setNameBox}
              value={name}
              onChange={setName}
              error={add.error ? errorMessage(add.error) : undefined}
            />
          )}
          <List component="div" disablePadding>
            {matches.map((match, index) => (
              <ListItemButton
                key={match.id}
                selected={index === 0}
                onClick={() => onPick(match.id)}
                sx={{ borderRadius: 1 }}
              >
                <ListItemText
                  primary={match.name}
                  secondary={match.phone}
                  sx={{ my: 0, overflowWrap: 'anywhere' }}
                />
              </ListItemButton>
            ))}
          </List>
        </DialogContent>
        {isNew && (
          <DialogActions>
            <Button
              type="submit"
              variant="contained"
              startIcon={<PersonAddOutlined />}
              loading={add.isPending}
            >
              {translate('counter.customer.add')}
            </Button>
          </DialogActions>
        )}
      </Box>
    </Modal>
  );
}

export function Customer({
  device,
  keeper,
  priced: { basket, customer },
  isTouch,
}: PayPanelProps): ReactNode {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  const isNamed = basket.agency_id !== undefined;
  const owed = useDebt(device.setup.store_id, customer);
  const debt = owed > 0 && `${translate('fields.debt')} ${formatMoney(owed)}`;

  function choose(agency_id?: number): void {
    keeper.edit(() => ({ agency_id }));
    setOpen(false);
    // After the dialog has given the focus back.
    if (!isTouch) setTimeout(focusProductBox);
  }

  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
      <Button
        variant="outlined"
        color={isNamed ? 'primary' : 'secondary'}
        aria-haspopup="dialog"
        aria-keyshortcuts={KEYS.party}
        startIcon={<PersonOutlined />}
        onClick={() => setOpen(true)}
        sx={{ flex: '1 1 0', minWidth: 0, height: 46, px: 1.5, textAlign: 'left' }}
      >
        <Box
          component="span"
          sx={{ flexGrow: 1, minWidth: 0, '& > *': { display: 'block', lineHeight: 1.3 } }}
        >
          <Typography component="span" noWrap sx={{ fontWeight: 600 }}>
            {isNamed ? (customer?.name ?? '?') : device.setup.walk_in_name}
          </Typography>
          <Typography component="span" variant="body2" color="textSecondary" noWrap>
            {isNamed
              ? [customer?.phone, debt].filter(Boolean).join(' · ')
              : translate('counter.customer.find')}
          </Typography>
        </Box>
        <KeyHint name={KEYS.party} />
      </Button>
      {isNamed && (
        <IconAction label={translate('resources.orders.walk_in')} onClick={() => choose()} sx={{ p: 1 }}>
          <Close fontSize="small" />
        </IconAction>
      )}
      {isOpen && <CustomerDialog device={device} onPick={choose} onClose={() => setOpen(false)} />}
    </Box>
  );
}

import BoltOutlined from '@mui/icons-material/BoltOutlined';
import { Box, Button, MenuItem, useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import { useAccess } from '../providers/access';
import { IconAction } from '../ui/IconAction';
import { PopupMenu } from './PopupMenu';
import { pages } from './registry';
import { shortcutsAt } from './shortcuts';

export function ShortcutBar(): ReactNode {
  const translate = useTranslate();
  const hasRoom = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  const shortcuts = shortcutsAt(useLocation().pathname, pages, useAccess());
  const name = translate('shortcuts.name');
  if (shortcuts.length === 0) return null;

  if (hasRoom) {
    return (
      <Box component="nav" aria-label={name} sx={{ display: 'flex', gap: 0.5 }}>
        {shortcuts.map(({ label, path }) => (
          <Button key={path} component={Link} to={path} size="small" sx={{ px: 1.25 }}>
            {translate(label)}
          </Button>
        ))}
      </Box>
    );
  }
  return (
    <PopupMenu
      button={(props) => (
        <IconAction label={name} color="primary" {...props}>
          <BoltOutlined />
        </IconAction>
      )}
    >
      {shortcuts.map(({ label, path }) => (
        <MenuItem key={path} component={Link} to={path}>
          {translate(label)}
        </MenuItem>
      ))}
    </PopupMenu>
  );
}

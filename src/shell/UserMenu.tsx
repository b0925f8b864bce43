import Logout from '@mui/icons-material/Logout';
import { Avatar, IconButton, ListItemIcon, ListItemText, MenuItem } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { useAccess } from '../providers/access';
import { PopupMenu } from './PopupMenu';

const AVATAR = {
  width: 30,
  height: 30,
  fontSize: '0.875rem',
  fontWeight: 600,
  bgcolor: 'primary.main',
  color: 'primary.contrastText',
};

export function UserMenu(): ReactNode {
  const translate = useTranslate();
  const { user } = useAccess();
  return (
    <PopupMenu
      button={(props) => (
        <IconButton size="small" aria-label={translate('shell.user_menu')} {...props}>
          <Avatar sx={AVATAR}>{user.user_name.charAt(0).toUpperCase()}</Avatar>
        </IconButton>
      )}
    >
      <MenuItem component={Link} to="/my-account" divider sx={{ minWidth: 220 }}>
        <ListItemText primary={user.name} secondary={user.email} />
      </MenuItem>
      <MenuItem component={Link} to="/logout" sx={{ mt: 1 }}>
        <ListItemIcon>
          <Logout fontSize="small" />
        </ListItemIcon>
        {translate('auth.sign_out')}
      </MenuItem>
    </PopupMenu>
  );
}

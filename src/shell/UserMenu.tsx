import CodeOutlined from '@mui/icons-material/CodeOutlined';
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
  const { user, isSalesStaff } = useAccess();
  return (
    <PopupMenu
      button={(props) => (
        <IconButton size="small" aria-label={translate('shell.user_menu')} {...props}>
          <Avatar sx={AVATAR}>{user.user_name.charAt(0).toUpperCase()}</Avatar>
        </IconButton>
      )}
    >
      <MenuItem component={Link} to="/my-account" divider sx={{ minWidth: 220, mb: 1 }}>
        <ListItemText primary={user.name} secondary={user.email} />
      </MenuItem>
      {!isSalesStaff && (
        <MenuItem component="a" href="/api-reference/" target="_blank">
          <ListItemIcon>
            <CodeOutlined fontSize="small" />
          </ListItemIcon>
          {translate('shell.api_reference')}
        </MenuItem>
      )}
      <MenuItem component={Link} to="/logout">
        <ListItemIcon>
          <Logout fontSize="small" />
        </ListItemIcon>
        {translate('auth.sign_out')}
      </MenuItem>
    </PopupMenu>
  );
}

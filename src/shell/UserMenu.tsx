import Logout from '@mui/icons-material/Logout';
import { Avatar, IconButton, ListItemIcon, ListItemText, Menu, MenuItem } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { useAccess } from '../providers/access';

export function UserMenu(): ReactNode {
  const translate = useTranslate();
  const { user } = useAccess();
  const [anchor, setAnchor] = useState<Element | null>(null);
  const close = (): void => setAnchor(null);
  return (
    <>
      <IconButton
        size="small"
        aria-label={translate('shell.user_menu')}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Avatar
          sx={{
            width: 30,
            height: 30,
            fontSize: '0.875rem',
            fontWeight: 600,
            bgcolor: 'primary.main',
            color: 'primary.contrastText',
          }}
        >
          {user.user_name.charAt(0).toUpperCase()}
        </Avatar>
      </IconButton>
      <Menu open={anchor !== null} anchorEl={anchor} onClose={close} onClick={close}>
        <MenuItem component={Link} to="/my-account" divider sx={{ minWidth: 220 }}>
          <ListItemText primary={user.name} secondary={user.email} />
        </MenuItem>
        <MenuItem component={Link} to="/logout" sx={{ mt: 1 }}>
          <ListItemIcon>
            <Logout fontSize="small" />
          </ListItemIcon>
          {translate('auth.sign_out')}
        </MenuItem>
      </Menu>
    </>
  );
}

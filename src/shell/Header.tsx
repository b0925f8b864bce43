import MenuIcon from '@mui/icons-material/Menu';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { UnsentChip } from '../device/UnsentChip';
import { IconAction } from '../ui/IconAction';
import { HEADER_HEIGHT } from '../ui/theme';
import { DisplaySwitches } from './DisplaySwitches';
import { ToTopButton } from './ScrollToTop';
import { SearchButton } from './search/SearchButton';
import { ShortcutBar } from './ShortcutBar';
import { StoreSwitcher } from './stores/StoreSwitcher';
import { UserMenu } from './UserMenu';

export function Header({ onMenu }: { onMenu: () => void }): ReactNode {
  const translate = useTranslate();
  return (
    <Box
      component="header"
      sx={{
        position: 'sticky',
        top: 0,
        zIndex: 'appBar',
        display: 'flex',
        alignItems: 'center',
        gap: { xs: 0, sm: 1 },
        height: HEADER_HEIGHT,
        px: { xs: 1, sm: 2 },
        bgcolor: 'background.paper',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <IconAction label={translate('shell.menu')} onClick={onMenu}>
        <MenuIcon />
      </IconAction>
      <StoreSwitcher />
      <ToTopButton />
      <ShortcutBar />
      <UnsentChip />
      <SearchButton />
      <DisplaySwitches />
      <UserMenu />
    </Box>
  );
}

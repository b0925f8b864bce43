import { Box, Drawer, useMediaQuery } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useStore } from 'react-admin';
import { Navigate, useLocation } from 'react-router-dom';
import { useSignedInUser } from '../providers/access';
import { LeaveGuard } from '../ui/form/leaveGuard';
import { Brand } from './Brand';
import { Header, HEADER_HEIGHT } from './Header';
import { SideMenu } from './SideMenu';

const MENU_WIDTH = 232;

/** The frame of every screen that needs a sign-in. */
export function Layout({ children }: { children: ReactNode }): ReactNode {
  const user = useSignedInUser();
  const { pathname, search } = useLocation();
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('lg'), { noSsr: true });
  const [isDocked, setDocked] = useStore('menu.docked', true);
  const [isDrawn, setDrawn] = useState(false);
  if (!user) return <Navigate to="/auth/login" replace state={{ from: pathname + search }} />;

  const isBeside = isWide && isDocked;
  return (
    <Box sx={{ pl: isBeside ? `${MENU_WIDTH}px` : 0 }}>
      <Drawer
        variant={isBeside ? 'permanent' : 'temporary'}
        open={isDrawn && !isWide}
        onClose={() => setDrawn(false)}
        slotProps={{
          paper: { component: isBeside ? 'aside' : 'div', sx: { width: isBeside ? MENU_WIDTH : 280 } },
        }}
      >
        <Box sx={{ display: 'flex', flexShrink: 0, height: HEADER_HEIGHT, px: 2, mb: 0.5 }}>
          <Brand />
        </Box>
        <SideMenu onNavigate={() => setDrawn(false)} />
      </Drawer>
      <Header onMenu={() => (isWide ? setDocked(!isDocked) : setDrawn(true))} />
      <Box component="main" sx={{ px: { xs: 1.5, sm: 3 }, py: 2 }}>
        {children}
      </Box>
      <LeaveGuard />
    </Box>
  );
}

import { Box, Drawer, useMediaQuery } from '@mui/material';
import { Fragment, Suspense, useState, type ReactNode } from 'react';
import { useStore } from 'react-admin';
import { matchPath, Navigate, useLocation } from 'react-router-dom';
import { ClockBanner } from '../custom/operations/clock/ClockBanner';
import { kindOf, useAccess, useSignedInUser } from '../providers/access';
import { useFreshUser } from '../providers/authProvider';
import { LeaveGuard } from '../ui/form/leaveGuard';
import { lazyExtra } from '../ui/lazyExtra';
import { lazyNamed } from '../ui/lazyNamed';
import { LoadingState } from '../ui/states';
import { HEADER_HEIGHT } from '../ui/theme';
import { Brand } from './Brand';
import { NotFoundPage, ServerErrorPage } from './errorPages';
import { Footer } from './Footer';
import { Header } from './Header';
import { menuOf, sectionAt } from './menu';
import { pages } from './registry';
import { isOpenTo } from './routeAccess';
import { ScrollToTop } from './ScrollToTop';
import { SideMenu } from './SideMenu';
import { useSwitchKey } from './stores/useStoreSwitch';
import { ExpiryBanners } from './subscription/ExpiryBanners';
import { Tasks } from './tasks/Tasks';

const MENU_WIDTH = 240;

const BottomNav = lazyExtra(() => import('./BottomNav'), 'BottomNav');
const SectionTabs = lazyExtra(() => import('./SectionTabs'), 'SectionTabs');
const NewPasswordPage = lazyNamed(() => import('./auth/NewPasswordPage'), 'NewPasswordPage');

function Frame({ children }: { children: ReactNode }): ReactNode {
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('lg'), { noSsr: true });
  const [isDocked, setDocked] = useStore('menu.docked', true);
  const [isDrawn, setDrawn] = useState(false);
  const switchKey = useSwitchKey();
  const access = useAccess();
  const menu = menuOf(pages, access);
  const section = sectionAt(menu, useLocation().pathname);
  const isBeside = isWide && isDocked;
  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: 'column',
        minHeight: '100dvh',
        pl: isBeside ? `${MENU_WIDTH}px` : 0,
      }}
    >
      <Drawer
        variant={isBeside ? 'permanent' : 'temporary'}
        open={isDrawn && !isWide}
        onClose={() => setDrawn(false)}
        slotProps={{
          paper: { component: isBeside ? 'aside' : 'div', sx: { width: isBeside ? MENU_WIDTH : 280 } },
        }}
      >
        <Box sx={{ display: 'flex', flexShrink: 0, height: HEADER_HEIGHT, px: 2 }}>
          <Brand />
        </Box>
        <SideMenu items={menu} onNavigate={() => setDrawn(false)} />
      </Drawer>
      <Header onMenu={() => (isWide ? setDocked(!isDocked) : setDrawn(true))} />
      <Box component="main" sx={{ flexGrow: 1, px: { xs: 1.5, sm: 3 }, py: 2 }}>
        <ClockBanner />
        <ExpiryBanners />
        {section && (
          <Box sx={{ height: 44, mt: -1.5, mb: 2 }}>
            <SectionTabs section={section} />
          </Box>
        )}
        <Fragment key={switchKey}>{children}</Fragment>
      </Box>
      <Footer />
      {access.isSalesStaff && !isWide && <BottomNav />}
      <ScrollToTop />
      <Tasks />
      <LeaveGuard />
    </Box>
  );
}

function FullScreen({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box component="main" sx={{ display: 'flex', flexDirection: 'column', height: '100dvh', minHeight: 420 }}>
      <ClockBanner />
      <ExpiryBanners />
      {children}
      <LeaveGuard />
    </Box>
  );
}

/** A page that its user may not open keeps the menu, as the way out. */
function Framed({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const access = useAccess();
  const isFull = pages.some(
    (page) => page.fullScreen && matchPath(page.path, pathname) && isOpenTo(page, access),
  );
  return isFull ? <FullScreen>{children}</FullScreen> : <Frame>{children}</Frame>;
}

/** A visitor sees only the error pages. From any other, signing in leads back to it. */
function ForVisitor(): ReactNode {
  const { pathname, search } = useLocation();
  if (!matchPath('/error/*', pathname))
    return <Navigate to="/auth/login" replace state={{ from: pathname + search }} />;
  return <main>{pathname === '/error/500' ? <ServerErrorPage /> : <NotFoundPage />}</main>;
}

/** Stands around every screen that needs a sign-in. */
export function Layout({ children }: { children: ReactNode }): ReactNode {
  const user = useSignedInUser();
  useFreshUser();
  if (!user) return <ForVisitor />;
  // The kind of business changes the words of every screen.
  if (!user.must_change_password) return <Framed key={kindOf(user)}>{children}</Framed>;
  return (
    <Suspense fallback={<LoadingState />}>
      <NewPasswordPage />
    </Suspense>
  );
}
